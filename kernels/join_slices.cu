// Adds up the slices, and sets intervals[unit][row] about |w|^2 - 2 x.w by the error bound that
// docs/gpu-wide.md derives. A thread owns one interval.
#include "bound.h"
#include "slices.h"

KERNEL void join_slices(int count, int units, int quads, int slices, int slice_quads,
                        GLOBAL const float* products, GLOBAL const float* row_squares,
                        GLOBAL const float* unit_squares, GLOBAL Interval* intervals) {
  i64 pairs = (i64)units * count;
  if (ITEM >= pairs) {
    return;
  }
  int unit = (int)(ITEM / count), row = (int)(ITEM % count);
  float product = 0, row_square = 0, unit_square = 0;
  for (i64 slice = 0; slice < slices; slice++) {
    product += products[slice * pairs + ITEM];
    row_square += row_squares[slice * count + row];
    unit_square += unit_squares[slice * units + unit];
  }
  float row_norm = norm_for_bound(row_square), unit_norm = norm_for_bound(unit_square);
  Interval interval = {-INF, INF};
  if (is_bounded(row_norm, quads) && is_bounded(unit_norm, quads)) {
    // No term passes through more additions than a slice has columns, and then one for each slice.
    float epsilon = epsilon_for(slice_quads + (slices + 3) / 4);
    double error = epsilon * unit_norm * (unit_norm + 2 * row_norm) +
                   float64_slack(quads) * (row_norm * row_norm);
    double score = unit_square - 2 * product;
    interval.low = score - error;
    interval.high = score + error;
  }
  intervals[ITEM] = interval;
}
