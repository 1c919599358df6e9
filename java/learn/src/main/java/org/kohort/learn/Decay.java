package org.kohort.learn;

/** How a setting passes from its first value to its last. */
public enum Decay {
  /** By equal differences. */
  LINEAR,
  /** By equal ratios. */
  GEOMETRIC;

  /**
   * The value at a step; the first step has {@code start} and, if later, the last has {@code end}.
   */
  double at(double start, double end, int step, int steps) {
    if (step == 0 || start == end) {
      return start;
    }
    if (step == steps - 1) {
      return end;
    }
    return switch (this) {
      case LINEAR -> start + (end - start) * step / (steps - 1);
      case GEOMETRIC -> start * StrictMath.pow(end / start, (double) step / (steps - 1));
    };
  }
}
