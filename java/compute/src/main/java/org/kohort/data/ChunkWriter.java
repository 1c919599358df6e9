package org.kohort.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Narrows rows into chunks and keeps their statistics. Each loop does one thing to one row, the
 * form that the JIT vectorises.
 */
final class ChunkWriter {
  private static final int CHUNK_VALUES = 1 << 20;
  private static final int FIRST_ROWS = 16;

  private final List<Axis> axes;
  private final int width;
  private final int rowsPerChunk;
  private final double[] origins;
  private final double[] factors;
  private final float[] row;
  private final float[] mins;
  private final float[] maxes;
  private final double[] sums;
  private final double[] squares;
  private final List<float[]> chunks = new ArrayList<>();
  private long rows;

  ChunkWriter(List<Axis> axes) {
    this.axes = new ArrayList<>(axes);
    width = axes.size();
    rowsPerChunk = Math.max(1, CHUNK_VALUES / width);
    origins = axes.stream().mapToDouble(Axis::origin).toArray();
    factors = axes.stream().mapToDouble(Axis::factor).toArray();
    row = new float[width];
    mins = new float[width];
    maxes = new float[width];
    sums = new double[width];
    squares = new double[width];
    Arrays.fill(mins, Float.POSITIVE_INFINITY);
    Arrays.fill(maxes, Float.NEGATIVE_INFINITY);
  }

  long rows() {
    return rows;
  }

  double origin(int column) {
    return origins[column];
  }

  /** Puts a column whose rows so far all equal its origin on another axis. */
  void moveConstantColumn(int column, Axis axis) {
    float stored = axis.toStored(origins[column]);
    if (rows > 0) {
      if (!Float.isFinite(stored)) {
        throw new BadValueException(0, axis.name(), origins[column]);
      }
      for (long i = 0; stored != 0 && i < rows; i++) {
        chunks.get((int) (i / rowsPerChunk))[(int) (i % rowsPerChunk) * width + column] = stored;
      }
      mins[column] = stored;
      maxes[column] = stored;
      sums[column] = (double) stored * rows;
      squares[column] = sums[column] * stored;
    }
    axes.set(column, axis);
    origins[column] = axis.origin();
    factors[column] = axis.factor();
  }

  void add(double[] values, int fromRow, int toRow) {
    for (int i = fromRow; i < toRow; i++) {
      narrow(values, i * width);
      extendRanges();
      addMoments();
      int place = (int) (rows++ % rowsPerChunk);
      System.arraycopy(row, 0, chunkWithRoom(place), place * width, width);
    }
    for (int k = 0; k < width; k++) {
      if (!Double.isFinite(squares[k])) {
        refuseFirstBadValue(values, fromRow, toRow);
      }
    }
  }

  private void narrow(double[] values, int from) {
    for (int k = 0; k < width; k++) {
      row[k] = (float) ((values[from + k] - origins[k]) * factors[k]);
    }
  }

  private void extendRanges() {
    for (int k = 0; k < width; k++) {
      mins[k] = Math.min(mins[k], row[k]);
      maxes[k] = Math.max(maxes[k], row[k]);
    }
  }

  private void addMoments() {
    for (int k = 0; k < width; k++) {
      sums[k] += row[k];
    }
    for (int k = 0; k < width; k++) {
      squares[k] += (double) row[k] * row[k];
    }
  }

  /** The first chunk grows by doubling, so that small data stays small. */
  private float[] chunkWithRoom(int place) {
    if (place == 0) {
      int capacity = chunks.isEmpty() ? Math.min(FIRST_ROWS, rowsPerChunk) : rowsPerChunk;
      chunks.add(new float[capacity * width]);
    } else if (place * width == chunks.getLast().length) {
      chunks.set(0, Arrays.copyOf(chunks.getFirst(), Math.min(2 * place, rowsPerChunk) * width));
    }
    return chunks.getLast();
  }

  private void refuseFirstBadValue(double[] values, int fromRow, int toRow) {
    for (int i = fromRow * width; i < toRow * width; i++) {
      Axis axis = axes.get(i % width);
      if (!Float.isFinite(axis.toStored(values[i]))) {
        throw new BadValueException(rows - toRow + i / width, axis.name(), values[i]);
      }
    }
  }

  Dataset finish() {
    var summaries = new ArrayList<ColumnSummary>();
    for (int k = 0; k < width; k++) {
      double mean = sums[k] / rows;
      double variance = mins[k] == maxes[k] ? 0 : Math.max(0, squares[k] / rows - mean * mean);
      summaries.add(new ColumnSummary(axes.get(k), mins[k], maxes[k], mean, Math.sqrt(variance)));
    }
    return new Dataset(
        new Chunks(List.copyOf(chunks), rowsPerChunk, width, rows), List.copyOf(summaries));
  }
}
