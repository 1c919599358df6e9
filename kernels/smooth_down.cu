// The second pass of Smoothing.Separable. A thread owns one entry of a window of rows.
#include "window.h"

KERNEL void smooth_down(GLOBAL const double* lines, int grid_columns, int grid_rows, int shifts,
                        int entries, GLOBAL const double* down, GLOBAL double* smoothed) {
  Cell cell = cell_at(ITEM, grid_columns, entries);
  int row = cell.row * WINDOW;
  if (row >= grid_rows) {
    return;
  }
  i64 stride = (i64)grid_columns * entries;
  GLOBAL const double* even = lines + index_of(0, cell.column, cell.entry, grid_columns, entries);
  GLOBAL const double* odd = even + shift_of(1, shifts) * grid_rows * stride;
  Window window = open_window(down, grid_rows, row, 1);
  for (int source = 0; source < grid_rows; source++) {
    take_source(&window, down[apart(row, source)], even[source * stride], odd[source * stride]);
  }
  i64 first = index_of(row, cell.column, cell.entry, grid_columns, entries);
  store_window(&window, grid_rows - row, smoothed + first, stride);
}
