// Copies rows, or units, less the centre and padded to whole slices, and sums the squares of each
// slice into squares[slice][row]. SLICE_LANES threads own one slice of one row.
#include "slices.h"

KERNEL void centre_slices(GLOBAL const float4* rows, i64 first_row, int count, int quads,
                          int slices, int slice_quads, GLOBAL const float4* centre,
                          GLOBAL float4* centred, GLOBAL float* squares) {
  SHARED float shares[THREADS];
  i64 piece = ITEM / SLICE_LANES, row = piece / slices;
  int slice = (int)(piece % slices), lane = THREAD % SLICE_LANES;
  float sum = 0;
  for (int quad = lane; row < count && quad < slice_quads; quad += SLICE_LANES) {
    float4 x =
        centred_quad(rows + (first_row + row) * quads, centre, slice * slice_quads + quad, quads);
    centred[piece * slice_quads + quad] = x;
    sum = add_product(sum, x, x);
  }
  shares[THREAD] = sum;
  BARRIER();
  if (lane == 0 && row < count) {
    UNROLL for (int other = 1; other < SLICE_LANES; other++) { sum += shares[THREAD + other]; }
    squares[(i64)slice * count + row] = sum;
  }
}
