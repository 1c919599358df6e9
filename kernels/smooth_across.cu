// The first pass of Smoothing.Separable. A thread owns one cell of the lines, which are one table
// for each shift, stacked.
#include "grid.h"

KERNEL void smooth_across(GLOBAL const i64* sums, int grid_columns, int grid_rows, int shifts,
                          int entries, GLOBAL const double* across, GLOBAL double* lines) {
  Cell cell = cell_at(ITEM, grid_columns, entries);
  int shift = cell.row / grid_rows, row = cell.row % grid_rows;
  if (shift >= shifts) {
    return;
  }
  int half_steps = 2 * cell.column + shift - shift_of(row, shifts);
  double sum = 0;
  for (int source = 0; source < grid_columns; source++) {
    double value = (double)sums[index_of(row, source, cell.entry, grid_columns, entries)];
    sum = fma(across[apart(half_steps, 2 * source)], value, sum);
  }
  lines[ITEM] = sum;
}
