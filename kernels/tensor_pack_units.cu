// Lays the units named in `order` out for the tensor cores, negated, with the norm and bias that
// pack_units gave each. Two blocks own a patch, and four lanes own two of its units.
#include "tensor_bound.h"
#include "tensor_layout.h"

// A unit's norm and bias. The norm is zero if the bias alone decides its score.
FUNCTION float2 terms_of(int unit, const float* biases, const float* norms) {
  if (unit == NONE) {
    return {0, HUGE_SCORE};
  }
  float norm = norms[panel_index(unit)];
  float bias = fma(-TAG_ERROR * FLOAT32_ROUNDOFF * norm, norm, biases[panel_index(unit)]);
  return {norm, fmin(fmax(bias, -HUGE_SCORE), HUGE_SCORE)};
}

// `terms` is [patch][fragment][lane][2].
KERNEL void tensor_pack_units(const float4* weights, int quads, const float4* centre,
                              const float* biases, const float* norms, const int* order,
                              uint4* packed, float2* terms) {
  int patch = (int)(ITEM / UNIT_STEP), slot = (int)(ITEM % UNIT_STEP);
  int across = slot / WARP / 4, pair = slot / WARP % 4;
  int lane = across * 4 + FRAGMENT_ROW / 2, side = FRAGMENT_ROW % 2;
  const float4* own[2];
  float scale[2];
  UNROLL for (int i = 0; i < 2; i++) {
    int fragment = 2 * pair + i;
    int unit = order[held_place(patch, lane, 2 * fragment + side)];
    float2 own_terms = terms_of(unit, biases, norms);
    own[i] = weights + (i64)max(unit, 0) * quads;
    scale[i] = own_terms.x > 0 ? -OPERAND_NORM / own_terms.x : 0;
    if (FRAGMENT_QUAD == 0) {
      terms[((patch * UNIT_FRAGMENTS + fragment) * LANES + lane) * 2 + side] = own_terms;
    }
  }
  int steps = tensor_steps(quads);
  for (int step = 0; step < steps; step++) {
    uint2 even = operand_for(step, own[0], centre, quads, scale[0], 1);
    uint2 odd = operand_for(step, own[1], centre, quads, scale[1], 1);
    packed[((i64)patch * steps + step) * UNIT_STEP + slot] = {even.x, even.y, odd.x, odd.y};
  }
}
