package org.kohort.data;

/**
 * How one named column is stored: {@code (value - origin) * factor}, narrowed to float32.
 *
 * @param origin subtracted in float64, so that a large offset costs no digits
 */
public record Axis(String name, double origin, double factor) {
  /** The powers of ten that float64 holds exactly. */
  private static final double[] TENS = {
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18, 1e19, 1e20, 1e21, 1e22
  };

  public Axis {
    if (!Double.isFinite(origin) || !Double.isFinite(factor) || factor <= 0) {
      throw new IllegalArgumentException(
          "column " + name + " cannot have origin " + origin + " and factor " + factor);
    }
  }

  public float toStored(double value) {
    return (float) ((value - origin) * factor);
  }

  /**
   * The value, in the data's units, with the fewest decimals that is stored as this. A stored 0.1
   * thus reads 0.1.
   */
  public double toData(float stored) {
    double value = origin + stored / factor;
    for (double ten : TENS) {
      double rounded = Math.rint(value * ten) / ten + 0.0;
      if (toStored(rounded) == stored) {
        return rounded;
      }
    }
    return value;
  }
}
