package org.kohort.data;

import java.util.List;

/** Stored rows, in arrays of equal size so that a data set can grow past any one array. */
record Chunks(List<float[]> arrays, int rowsPerChunk, int width, long rows) {
  /**
   * Copies the chosen columns of consecutive rows; {@code whole} says that they are all, in order.
   */
  void read(long first, int count, int[] columns, boolean whole, float[] into) {
    for (int done = 0; done < count; ) {
      float[] chunk = arrays.get((int) ((first + done) / rowsPerChunk));
      int start = (int) ((first + done) % rowsPerChunk);
      int run = Math.min(count - done, rowsPerChunk - start);
      if (whole) {
        System.arraycopy(chunk, start * width, into, done * width, run * width);
      } else {
        for (int row = 0; row < run; row++) {
          gather(chunk, (start + row) * width, columns, into, (done + row) * columns.length);
        }
      }
      done += run;
    }
  }

  private static void gather(float[] chunk, int from, int[] columns, float[] into, int to) {
    for (int k = 0; k < columns.length; k++) {
      into[to + k] = chunk[from + columns[k]];
    }
  }

  float get(long row, int column) {
    return arrays.get((int) (row / rowsPerChunk))[(int) (row % rowsPerChunk) * width + column];
  }
}
