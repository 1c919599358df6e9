// Merges what rescan found in each slice of the codebook. A thread owns one queued row.
#include "exact.h"

KERNEL void join_rescans(int units, int rescan_blocks, GLOBAL const QueueSizes* queued,
                         GLOBAL const Rescan* rescans, GLOBAL const Podium* podiums,
                         GLOBAL int* best, GLOBAL int* second, GLOBAL double* distance) {
  if (ITEM >= queued->rescans) {
    return;
  }
  int slices = rescan_slices(queued->rescans, units, rescan_blocks);
  Podium podium = empty_podium();
  for (int slice = 0; slice < slices; slice++) {
    // An empty step has an infinite distance, which beats nothing.
    Podium part = podiums[(ITEM / TILE * slices + slice) * TILE + ITEM % TILE];
    offer(&podium, part.best, part.best_distance);
    offer(&podium, part.second, part.second_distance);
  }
  publish(podium, rescans[ITEM].row, best, second, distance);
}
