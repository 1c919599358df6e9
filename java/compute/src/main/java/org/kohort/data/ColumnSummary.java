package org.kohort.data;

/**
 * A numeric column's storage, and the statistics of its stored values.
 *
 * @param deviation the standard deviation, dividing by the number of rows
 */
public record ColumnSummary(Axis axis, float min, float max, double mean, double deviation) {
  /** What one of this column's stored values becomes on another axis. */
  public double convert(double stored, Axis target) {
    return stored * multiplier(target) + offset(target);
  }

  double multiplier(Axis target) {
    return target.factor() / axis.factor();
  }

  double offset(Axis target) {
    return (axis.origin() - target.origin()) * target.factor();
  }
}
