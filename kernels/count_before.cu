// Replaces each count by the sum of those before it. There is one block, and a thread owns a run.
#include "prelude.h"

KERNEL void count_before(int* counts, int size) {
  SHARED int run_sums[THREADS];
  int run = (size + THREADS - 1) / THREADS;
  int first = THREAD * run, end = min(first + run, size);
  int sum = 0;
  for (int i = first; i < end; i++) {
    sum += counts[i];
  }
  run_sums[THREAD] = sum;
  BARRIER();
  int before = 0;
  for (int thread = 0; thread < THREAD; thread++) {
    before += run_sums[thread];
  }
  for (int i = first; i < end; i++) {
    int count = counts[i];
    counts[i] = before;
    before += count;
  }
}
