package org.kohort.compute;

/** Finite float32 rows as a backend sees them. Any number of threads may read at once. */
public interface Rows {
  long count();

  int columns();

  /** A bound on the absolute values in a column. */
  float magnitude(int column);

  /** Copies {@code count} rows, one after another, to the start of {@code into}. */
  void read(long first, int count, float[] into);
}
