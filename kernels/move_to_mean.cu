// Arithmetic.moveToMean. A thread owns one weight.
#include "prelude.h"

#define MIN_NORMAL_DOUBLE 2.2250738585072014e-308

KERNEL void move_to_mean(GLOBAL const double* smoothed, int units, int columns, int pitch,
                         GLOBAL const double* scales, double rate, GLOBAL float* weights) {
  i64 unit = ITEM / columns;
  int column = (int)(ITEM % columns);
  if (unit >= units) {
    return;
  }
  GLOBAL const double* sums = smoothed + unit * (columns + 1);
  double mass = sums[columns];
  if (mass < MIN_NORMAL_DOUBLE) {
    return;
  }
  GLOBAL float* weight = weights + unit * pitch + column;
  double mean = (sums[column] + 0.0) / mass * (1 / scales[column]);
  *weight = (float)fma(rate, mean, (1 - rate) * (double)*weight);
}
