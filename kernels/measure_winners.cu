// The reference's distance from each row to its winner. A thread owns one row.
#include "exact.h"

KERNEL void measure_winners(GLOBAL const float4* rows, i64 first_row, int count, int quads,
                            GLOBAL const float4* weights, GLOBAL const int* best,
                            GLOBAL double* distance) {
  if (ITEM < count) {
    distance[ITEM] =
        exact_distance(rows + (first_row + ITEM) * quads, weights + (i64)best[ITEM] * quads, quads);
  }
}
