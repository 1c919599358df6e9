// Multiplies centred rows by centred units in float32, each slice of the columns apart, into
// products[slice][unit][row], and sums the rows' squares into squares[slice][row].
//
// A block owns SLICE_ROWS rows and SLICE_UNITS units in one slice; a thread owns OWN_ROWS x
// OWN_UNITS products. A warp's threads have the same units, so reading those is a broadcast.
#include "slices.h"

#define OWN_ROWS 4
#define OWN_UNITS 8
#define ROW_STRIDE (SLICE_ROWS / OWN_ROWS)

typedef struct {
  // The spare quad sends neighbouring rows to different banks.
  float4 rows[SLICE_ROWS][STEP_QUADS + 1];
  float4 units[SLICE_UNITS][STEP_QUADS];
} SliceStage;

FUNCTION void multiply_step(IN_SHARED const SliceStage* stage, float sums[OWN_ROWS][OWN_UNITS]) {
  UNROLL for (int quad = 0; quad < STEP_QUADS; quad++) {
    float4 x[OWN_ROWS];
    UNROLL for (int i = 0; i < OWN_ROWS; i++) {
      x[i] = stage->rows[THREAD % ROW_STRIDE + i * ROW_STRIDE][quad];
    }
    UNROLL for (int j = 0; j < OWN_UNITS; j++) {
      float4 w = stage->units[THREAD / ROW_STRIDE * OWN_UNITS + j][quad];
      UNROLL for (int i = 0; i < OWN_ROWS; i++) { sums[i][j] = add_product(sums[i][j], x[i], w); }
    }
  }
}

KERNEL void multiply_slices(GLOBAL const float4* rows, i64 first_row, int count, int quads,
                            int slices, int slice_quads, GLOBAL const float4* centre, int units,
                            GLOBAL const float4* centred_units, GLOBAL float* products,
                            GLOBAL float* squares) {
  SHARED SliceStage stage;
  // Blocks that read the same values of the rows are neighbours, so they meet in the cache.
  int unit_tiles = (units + SLICE_UNITS - 1) / SLICE_UNITS;
  int unit_from = BLOCK % unit_tiles * SLICE_UNITS;
  int slice = BLOCK / unit_tiles % slices;
  int row_from = BLOCK / unit_tiles / slices * SLICE_ROWS;

  // STEP_QUADS neighbouring threads fetch one row. Places past the end repeat the last row or unit.
  int line = THREAD / STEP_QUADS, part = THREAD % STEP_QUADS;
  GLOBAL const float4* unit =
      centred_units + (i64)min(unit_from + line % SLICE_UNITS, units - 1) * slices * slice_quads;

  float sums[OWN_ROWS][OWN_UNITS] = {{0}};
  float square = 0;
  for (int step = 0; step < slice_quads; step += STEP_QUADS) {
    int quad = slice * slice_quads + step + part;
    float4 w = unit[quad], x[OWN_ROWS];
    UNROLL for (int i = 0; i < OWN_ROWS; i++) {
      i64 row = first_row + min(row_from + line + i * ROW_STRIDE, count - 1);
      x[i] = centred_quad(rows + row * quads, centre, quad, quads);
    }
    BARRIER();
    UNROLL for (int i = 0; i < OWN_ROWS; i++) { stage.rows[line + i * ROW_STRIDE][part] = x[i]; }
    if (line < SLICE_UNITS) {
      stage.units[line][part] = w;
    }
    BARRIER();
    multiply_step(&stage, sums);
    UNROLL for (int k = 0; k < STEP_QUADS; k++) {
      square = add_product(square, stage.rows[THREAD][k], stage.rows[THREAD][k]);
    }
  }

  if (unit_from == 0 && row_from + THREAD < count) {
    squares[(i64)slice * count + row_from + THREAD] = square;
  }
  UNROLL for (int j = 0; j < OWN_UNITS; j++) {
    int own_unit = unit_from + THREAD / ROW_STRIDE * OWN_UNITS + j;
    UNROLL for (int i = 0; i < OWN_ROWS; i++) {
      int row = row_from + THREAD % ROW_STRIDE + i * ROW_STRIDE;
      if (own_unit < units && row < count) {
        products[((i64)slice * units + own_unit) * count + row] = sums[i][j];
      }
    }
  }
}
