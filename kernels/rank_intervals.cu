// Names a row's winners if its intervals leave no doubt. Otherwise it sets best[row] to NONE,
// queues the units that are still in the running for measure_pairs, and strikes out the rest. A
// thread owns one row.
#include "exact.h"
#include "slices.h"

// `resumed` skips the rows that an earlier call decided. `exact` says that the intervals are the
// reference's distances themselves, so that the lower index may decide a tie.
KERNEL void rank_intervals(int count, int units, int wanted, int resumed, int exact,
                           GLOBAL Interval* intervals, GLOBAL Doubts* queued, GLOBAL Pair* pairs,
                           GLOBAL int* best, GLOBAL int* second) {
  int row = (int)ITEM;
  if (row >= count || (resumed && best[row] != NONE)) {
    return;
  }
  GLOBAL Interval* own = intervals + row;
  Podium podium = empty_podium();
  for (int unit = 0; unit < units; unit++) {
    offer(&podium, unit, own[(i64)unit * count].high);
  }
  double limit = wanted == 1 ? podium.best_distance : podium.second_distance;
  int running = 0;
  for (int unit = 0; unit < units; unit++) {
    running += own[(i64)unit * count].low <= limit;
  }
  bool clear = limit < INF && running == wanted &&
               (wanted == 1 || podium.best_distance < own[(i64)podium.second * count].low);
  best[row] = clear || exact ? podium.best : NONE;
  second[row] = podium.second;
  if (clear || exact) {
    return;
  }
  ATOMIC_INCREMENT(&queued->rows);
  for (int unit = 0; unit < units; unit++) {
    if (own[(i64)unit * count].low <= limit) {
      Pair pair = {row, unit};
      pairs[ATOMIC_INCREMENT(&queued->pairs)] = pair;
    } else {
      Interval struck_out = {INF, INF};
      own[(i64)unit * count] = struck_out;
    }
  }
}
