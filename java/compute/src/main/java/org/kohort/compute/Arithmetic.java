package org.kohort.compute;

/** The floating-point steps that every backend must reproduce exactly. */
public final class Arithmetic {
  private Arithmetic() {}

  /** The distance that decides winners: float64, in column order, one fused step a column. */
  public static double squaredDistance(float[] a, int aFrom, float[] b, int bFrom, int columns) {
    double sum = 0;
    for (int k = 0; k < columns; k++) {
      double difference = (double) a[aFrom + k] - b[bFrom + k];
      sum = Math.fma(difference, difference, sum);
    }
    return sum;
  }

  /**
   * A weight after moving the share {@code rate} of the way to its smoothed mean. A unit without
   * mass keeps its weights; a subnormal mass counts as none, having too few digits to divide by.
   *
   * @param step the value of 1 in the fixed-point {@code sum}
   */
  public static float moveToMean(float weight, double sum, double mass, double step, double rate) {
    if (mass < Double.MIN_NORMAL) {
      return weight;
    }
    // A sum that underflowed is -0 or +0, depending on which zero weights were skipped.
    return (float) Math.fma(rate, (sum + 0.0) / mass * step, (1 - rate) * weight);
  }
}
