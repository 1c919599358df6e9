// Adds a batch of rows to their winners' fixed-point sums, as FixedPoint.encode rounds them.
// A thread owns one entry of one row: a column, or the 1 that counts the row.
#include "prelude.h"

KERNEL void add_rows(GLOBAL const float* rows, i64 first_row, int count, int columns, int pitch,
                     GLOBAL const int* best, GLOBAL const double* scales, GLOBAL u64* sums) {
  int entries = columns + 1;
  i64 row = ITEM / entries;
  int entry = (int)(ITEM % entries);
  if (row >= count) {
    return;
  }
  i64 value = 1;
  if (entry < columns) {
    value = (i64)rint((double)rows[(first_row + row) * pitch + entry] * scales[entry]);
  }
  if (value != 0) {
    ATOMIC_ADD_64(sums + (i64)best[row] * entries + entry, (u64)value);
  }
}
