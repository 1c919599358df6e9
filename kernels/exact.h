// The reference's arithmetic, which has the last word on winners.
#ifndef KOHORT_EXACT_H
#define KOHORT_EXACT_H

#include "layout.h"

typedef struct {
  int best;
  int second;
  double best_distance;
  double second_distance;
} Podium;

// Arithmetic.squaredDistance. The padding adds zeros, which change nothing.
FUNCTION double exact_distance(GLOBAL const float4* row, GLOBAL const float4* unit, int quads) {
  double sum = 0;
  for (int quad = 0; quad < quads; quad++) {
    float x[4], w[4];
    unpack(row[quad], x);
    unpack(unit[quad], w);
    UNROLL for (int k = 0; k < 4; k++) {
      double difference = (double)x[k] - (double)w[k];
      sum = fma(difference, difference, sum);
    }
  }
  return sum;
}

FUNCTION Podium empty_podium() {
  Podium podium = {NONE, NONE, INF, INF};
  return podium;
}

FUNCTION bool beats(double distance, int unit, double other_distance, int other) {
  return distance < other_distance || (distance == other_distance && unit < other);
}

// Units may be offered in any order.
FUNCTION void offer(Podium* podium, int unit, double distance) {
  if (beats(distance, unit, podium->best_distance, podium->best)) {
    podium->second = podium->best;
    podium->second_distance = podium->best_distance;
    podium->best = unit;
    podium->best_distance = distance;
  } else if (beats(distance, unit, podium->second_distance, podium->second)) {
    podium->second = unit;
    podium->second_distance = distance;
  }
}

FUNCTION void publish(Podium podium, int row, GLOBAL int* best, GLOBAL int* second,
                      GLOBAL double* distance) {
  best[row] = podium.best;
  second[row] = podium.second;
  distance[row] = podium.best_distance;
}

#endif
