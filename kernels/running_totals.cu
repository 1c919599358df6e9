// The first pass of Smoothing.Runs: totals along each row of the grid, up to and including each
// column. A thread owns one entry of one grid row.
#include "grid.h"

KERNEL void running_totals(GLOBAL const u64* sums, int grid_columns, int grid_rows, int entries,
                           GLOBAL u64* totals) {
  Cell cell = cell_at(ITEM, 1, entries);
  if (cell.row >= grid_rows) {
    return;
  }
  u64 total = 0;
  for (int column = 0; column < grid_columns; column++) {
    i64 at = index_of(cell.row, column, cell.entry, grid_columns, entries);
    total += sums[at];
    totals[at] = total;
  }
}
