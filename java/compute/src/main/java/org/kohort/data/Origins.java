package org.kohort.data;

import java.util.Arrays;

/** Chooses how a column is narrowed to float32, from a sample of its values. */
final class Origins {
  /** Values between 2^-60 and 2^60 leave float32 ample room on both sides. */
  private static final int SAFE_EXPONENT = 60;

  private Origins() {}

  /**
   * The origin is the median, rounded to a power of two a little above the spread. So it is 0
   * unless the column lies far from zero, and integers stay integers. Sorts the sample.
   */
  static Axis choose(String name, double[] sample) {
    Arrays.sort(sample);
    int last = sample.length - 1;
    double median = sample[last / 2];
    double spread = sample[last - last / 4] - sample[last / 4];
    double detail = spread > 0 ? spread : gapToNearestOther(sample, median);
    double pitch = 8 * Math.scalb(1.0, Math.getExponent(detail));
    double rounded = Math.rint(median / pitch) * pitch;
    double origin = Double.isFinite(rounded) ? rounded : median;
    double extent = spread > 0 ? spread : Math.max(sample[last] - median, median - sample[0]);
    return new Axis(name, origin + 0.0, safeFactor(extent));
  }

  /** Stands in for the spread of a column that is mostly one value; infinite if it is constant. */
  private static double gapToNearestOther(double[] sample, double median) {
    double gap = Double.POSITIVE_INFINITY;
    for (double value : sample) {
      gap = value == median ? gap : Math.min(gap, Math.abs(value - median));
    }
    return gap;
  }

  /** The narrowing of the data that a model's axis was made from, so that a row stores alike. */
  static Axis beneath(Axis modelAxis) {
    return new Axis(modelAxis.name(), modelAxis.origin(), safeFactor(1 / modelAxis.factor()));
  }

  /**
   * A power of two, which costs no digits, that brings a vast or minute extent into range. It stops
   * at 2^60, since a column that starts minute, as sorted p-values do, may go on to ordinary
   * values.
   */
  private static double safeFactor(double extent) {
    int exponent = Math.getExponent(extent);
    boolean safe = extent == 0 || Math.abs(exponent) <= SAFE_EXPONENT;
    return safe ? 1 : Math.scalb(1.0, Math.min(-exponent, SAFE_EXPONENT));
  }
}
