// The first pass of Smoothing.Separable. A thread owns one entry of a window of columns in the
// lines, which are one table for each shift, stacked.
#include "window.h"

KERNEL void smooth_across(GLOBAL const i64* sums, int grid_columns, int grid_rows, int shifts,
                          int entries, GLOBAL const double* across, GLOBAL double* lines) {
  Cell cell = cell_at(ITEM, windows_for(grid_columns), entries);
  int shift = cell.row / grid_rows, row = cell.row % grid_rows;
  if (shift >= shifts) {
    return;
  }
  int column = cell.column * WINDOW;
  int half_steps = 2 * column + shift - shift_of(row, shifts);
  Window window = open_window(across, 2 * grid_columns, half_steps, 2);
  GLOBAL const i64* sources = sums + index_of(row, 0, cell.entry, grid_columns, entries);
  for (int source = 0; source < grid_columns; source++) {
    double value = (double)sources[(i64)source * entries];
    take_source(&window, across[apart(half_steps, 2 * source)], value, value);
  }
  i64 first = index_of(cell.row, column, cell.entry, grid_columns, entries);
  store_window(&window, grid_columns - column, lines + first, entries);
}
