package org.kohort.data;

import org.kohort.compute.KohortException;

/** A value that a data set cannot hold. Its parts let a reader name the place in a file's terms. */
public final class BadValueException extends KohortException {
  private final long row;
  private final String column;
  private final double value;

  BadValueException(long row, String column, double value) {
    super("row " + row + ", column \"" + column + "\": " + reasonFor(value));
    this.row = row;
    this.column = column;
    this.value = value;
  }

  /** Why such a value is refused. */
  public static String reasonFor(double value) {
    if (Double.isNaN(value)) {
      return "the value is missing, and every row must be complete";
    }
    return Double.isInfinite(value)
        ? "the value is infinite"
        : value + " is too far from the column's other values to be stored as float32";
  }

  /** The row, counted from 0. */
  public long row() {
    return row;
  }

  public String column() {
    return column;
  }

  public String reason() {
    return reasonFor(value);
  }
}
