// Narrows the intervals of the queued pairs with a float64 distance. `lanes` threads, a power of
// two, own one pair and take its quads in turn. One lane alone follows the reference's order, and
// leaves an interval of no width.
#include "exact.h"
#include "slices.h"

FUNCTION double share_of_distance(GLOBAL const float4* row, GLOBAL const float4* unit, int quads,
                                  int lane, int lanes) {
  if (lanes == 1) {
    return exact_distance(row, unit, quads);
  }
  double sum = 0;
  for (int quad = lane; quad < quads; quad += lanes) {
    sum += exact_distance(row + quad, unit + quad, 1);
  }
  return sum;
}

// The queue's size is known only here, so each of the `blocks` goes round until it is empty.
KERNEL void measure_pairs(GLOBAL const float4* rows, i64 first_row, int count, int quads,
                          GLOBAL const float4* weights, int lanes, int blocks,
                          GLOBAL const Doubts* queued, GLOBAL const Pair* pairs,
                          GLOBAL Interval* intervals) {
  SHARED double shares[THREADS];
  int size = queued->pairs, lane = THREAD % lanes, per_block = THREADS / lanes;
  for (int from = BLOCK * per_block; from < size; from += blocks * per_block) {
    int at = from + THREAD / lanes;
    Pair pair = pairs[min(at, size - 1)];
    if (at < size) {
      shares[THREAD] = share_of_distance(rows + (first_row + pair.row) * quads,
                                         weights + (i64)pair.unit * quads, quads, lane, lanes);
    }
    BARRIER();
    if (at < size && lane == 0) {
      double distance = 0;
      for (int other = 0; other < lanes; other++) {
        distance += shares[THREAD + other];
      }
      double error = lanes == 1 ? 0 : float64_slack(quads) * distance;
      Interval interval = {distance - error, distance + error};
      intervals[(i64)pair.unit * count + pair.row] = interval;
    }
    BARRIER();
  }
}
