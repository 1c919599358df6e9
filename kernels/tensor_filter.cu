// Does as filter does, on the tensor cores. A block owns TILE packed rows.
#include "tensor_leaders.h"

// If `pruned`, the rows were packed in `row_order`, and a block visits only the patches that
// tensor_route listed for it.
WHOLE_PROCESSOR_KERNEL void tensor_filter(const uint4* rows, const float* row_norms, int count,
                                          const uint4* units, const float4* terms, const int* order,
                                          int patches, int quads, int first_step,
                                          const float* norms, int wanted, int pruned,
                                          const int* row_order, const int* route_lengths,
                                          const int* routes, QueueSizes* queued,
                                          Shortlist* shortlists, Rescan* rescans, int* best) {
  SHARED Workspace space;
  Operands from = {rows, row_norms, units, terms, quads, first_step};
  Route route = {nullptr, patches};
  if (pruned) {
    route = {routes + (i64)BLOCK * patches, route_lengths[BLOCK]};
  }
  find_leaders(&space, from, route, order);
  int at = BLOCK * TILE + THREAD;
  if (THREAD < TILE && at < count) {
    float limit = tensor_limit(&space, from, wanted, norms);
    decide_or_queue(&space.leaders, pruned ? row_order[at] : at, limit, queued, shortlists, rescans,
                    best);
  }
}
