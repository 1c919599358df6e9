// Finds the leaders of a block's rows on the tensor cores.
#ifndef KOHORT_TENSOR_LEADERS_H
#define KOHORT_TENSOR_LEADERS_H

#include "leaders.h"
#include "tensor_scan.h"

#define TAG_BITS (HELD_UNITS - 1u)

// The leaders are in registers until the ring is done with.
union Workspace {
  Ring ring;
  Leaders leaders;
};

// A score that carries its index through fmin and fmax.
FUNCTION float tagged(float score, int j) {
  return __int_as_float(mask_and_add(FLOAT_BITS(score), ~TAG_BITS, j));
}

FUNCTION float untamed(float score) {
  return score > HUGE_SCORE / 2 ? INF : score < -HUGE_SCORE / 2 ? -INF : score;
}

// `order` names the unit at each place. The whole block calls this.
FUNCTION void find_leaders(Workspace* space, Operands from, Route route, const int* order) {
  float lowest[HELD_ROWS], next[HELD_ROWS];
  int home[HELD_ROWS];
  UNROLL for (int i = 0; i < HELD_ROWS; i++) {
    lowest[i] = next[i] = INF;
    home[i] = 0;
  }
  scan_patches(&space->ring, from, route, [&](int patch, const Scores& scores) {
    UNROLL for (int i = 0; i < HELD_ROWS; i++) {
      float before = lowest[i];
      UNROLL for (int j = 0; j < HELD_UNITS; j++) {
        float score = tagged(scores[i][j], j);
        next[i] = fmin(next[i], fmax(lowest[i], score));
        lowest[i] = fmin(lowest[i], score);
      }
      home[i] = lowest[i] < before ? patch : home[i];
    }
  });
  BARRIER();
  UNROLL for (int i = 0; i < HELD_ROWS; i++) {
    int unit = order[held_place(home[i], PATCH_LANE, FLOAT_BITS(lowest[i]) & TAG_BITS)];
    space->leaders.lowest[PATCH_LANE][held_row(i)] = untamed(lowest[i]);
    space->leaders.next[PATCH_LANE][held_row(i)] = untamed(next[i]);
    space->leaders.unit[PATCH_LANE][held_row(i)] = max(unit, 0);
  }
  BARRIER();  // A row's lanes are in four warps.
}

FUNCTION float tensor_limit(const Workspace* space, Operands from, int wanted, const float* norms) {
  return limit_of_row(&space->leaders, wanted, from.row_norms[BLOCK * TILE + THREAD], norms,
                      from.quads, tensor_surplus(from.quads, from.first_step));
}

#endif
