package org.kohort.compute;

/** Rows held in one array, which is shared and not copied. */
public record ArrayRows(int columns, float[] values) implements Rows {
  @Override
  public long count() {
    return values.length / columns;
  }

  @Override
  public float magnitude(int column) {
    float largest = 0;
    for (int i = column; i < values.length; i += columns) {
      largest = Math.max(largest, Math.abs(values[i]));
    }
    return largest;
  }

  @Override
  public void read(long first, int count, float[] into) {
    System.arraycopy(values, Math.toIntExact(first * columns), into, 0, count * columns);
  }
}
