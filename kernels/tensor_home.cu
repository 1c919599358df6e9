// Finds each row's nearest landmark, which gives it a home patch, a place in that patch's queue,
// and a first limit. A block owns TILE packed rows.
#include "tensor_leaders.h"

WHOLE_PROCESSOR_KERNEL void tensor_home(const uint4* rows, const float* row_norms, int count,
                                        const uint4* units, const float4* terms,
                                        const int* landmarks, int landmark_patches, int quads,
                                        const float* norms, int wanted, const int* patch_of,
                                        int* residents, Home* homes) {
  SHARED Workspace space;
  Operands from = {rows, row_norms, units, terms, quads, 0};
  find_leaders(&space, from, {nullptr, landmark_patches}, landmarks);
  int row = BLOCK * TILE + THREAD;
  if (THREAD < TILE && row < count) {
    int patch = patch_of[space.leaders.unit[leading_lane(&space.leaders, NONE)][THREAD]];
    float limit = tensor_limit(&space, from, wanted, norms);
    homes[row] = {patch, ATOMIC_INCREMENT(&residents[patch]), limit};
  }
}
