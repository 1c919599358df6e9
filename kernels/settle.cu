// Decides among a row's few candidates by the reference's arithmetic. A thread owns one shortlist.
#include "exact.h"

KERNEL void settle(GLOBAL const float4* rows, i64 first_row, int quads,
                   GLOBAL const float4* weights, GLOBAL const QueueSizes* queued,
                   GLOBAL const Shortlist* shortlists, GLOBAL int* best, GLOBAL int* second,
                   GLOBAL double* distance) {
  if (ITEM >= queued->shortlists) {
    return;
  }
  GLOBAL const Shortlist* shortlist = shortlists + ITEM;
  GLOBAL const float4* row = rows + (first_row + shortlist->row) * quads;
  Podium podium = empty_podium();
  for (int i = 0; i < shortlist->count; i++) {
    int unit = shortlist->units[i];
    offer(&podium, unit, exact_distance(row, weights + (i64)unit * quads, quads));
  }
  publish(podium, shortlist->row, best, second, distance);
}
