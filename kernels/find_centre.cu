// Picks the point that the filter measures from. A thread owns one column.
//
// Any point gives the right winners; one amid the units keeps the error bound small. This is the
// median of a sample of them, which a stray unit cannot drag away. A stray row
// drags most units with it, so the median is then kept within the bulk of the rows.
#include "layout.h"

#define CENTRE_SAMPLES 31

KERNEL void find_centre(GLOBAL const float* weights, int units, int pitch,
                        GLOBAL const float* bulk_low, GLOBAL const float* bulk_high,
                        GLOBAL float* centre) {
  if (ITEM >= pitch) {
    return;
  }
  float samples[CENTRE_SAMPLES];
  UNROLL for (int i = 0; i < CENTRE_SAMPLES; i++) {
    samples[i] = weights[(i64)scatter(i, units) * pitch + ITEM];
  }
  // Each sweep carries the largest that is left to the end.
  UNROLL for (int end = CENTRE_SAMPLES - 1; end >= CENTRE_SAMPLES / 2; end--) {
    UNROLL for (int i = 0; i < end; i++) {
      float larger = fmax(samples[i], samples[i + 1]);
      samples[i] = fmin(samples[i], samples[i + 1]);
      samples[i + 1] = larger;
    }
  }
  centre[ITEM] = fmin(fmax(samples[CENTRE_SAMPLES / 2], bulk_low[ITEM]), bulk_high[ITEM]);
}
