package org.kohort.compute;

/**
 * How rows become 64-bit integers for summing. Integer addition is associative, so threads, atomics
 * and merges agree whatever their order.
 *
 * @param scales each column's multiplier, a power of two
 */
public record FixedPoint(double[] scales) {
  /** Small enough that adding 1.5 x 2^52 rounds a scaled value, where no conversion is at hand. */
  private static final int MAX_VALUE_BITS = 50;

  private static final int SUM_BITS = 62;

  /** The finest scales at which the sum of all these rows cannot overflow. */
  public static FixedPoint of(Rows rows) {
    int countBits = Long.SIZE - Long.numberOfLeadingZeros(rows.count());
    int valueBits = Math.min(MAX_VALUE_BITS, SUM_BITS - countBits);
    var scales = new double[rows.columns()];
    for (int column = 0; column < scales.length; column++) {
      scales[column] = Math.scalb(1.0, valueBits - 1 - Math.getExponent(rows.magnitude(column)));
    }
    return new FixedPoint(scales);
  }

  /** The nearest integer to the scaled value, the even one on a tie. */
  public long encode(int column, float value) {
    return (long) Math.rint(value * scales[column]);
  }

  /** The value of 1 in a column's sums. */
  public double step(int column) {
    return 1 / scales[column];
  }
}
