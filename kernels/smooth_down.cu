// The second pass of Smoothing.Separable. A thread owns one smoothed cell.
#include "grid.h"

KERNEL void smooth_down(GLOBAL const double* lines, int grid_columns, int grid_rows, int shifts,
                        int entries, GLOBAL const double* down, GLOBAL double* smoothed) {
  Cell cell = cell_at(ITEM, grid_columns, entries);
  if (cell.row >= grid_rows) {
    return;
  }
  int top = shift_of(cell.row, shifts) * grid_rows;
  double sum = 0;
  for (int source = 0; source < grid_rows; source++) {
    double value = lines[index_of(top + source, cell.column, cell.entry, grid_columns, entries)];
    sum = fma(down[apart(cell.row, source)], value, sum);
  }
  smoothed[ITEM] = sum;
}
