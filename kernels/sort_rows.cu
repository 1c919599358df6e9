// Orders a batch by home patch, so that a block's rows need much the same patches. A thread owns
// one row.
#include "tensor_layout.h"

KERNEL void sort_rows(const Home* homes, int count, const int* patch_starts, int* row_order) {
  if (ITEM < count) {
    row_order[patch_starts[homes[ITEM].patch] + homes[ITEM].rank] = (int)ITEM;
  }
}
