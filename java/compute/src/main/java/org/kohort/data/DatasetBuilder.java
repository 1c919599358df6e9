package org.kohort.data;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kohort.compute.KohortException;

/**
 * Collects float64 rows into a {@link Dataset}. The result does not depend on how they are batched.
 */
public final class DatasetBuilder {
  /** The most numeric columns a data set may have. */
  public static final int MAX_COLUMNS = 1_000_000;

  private static final int SAMPLE_VALUES = 1 << 17;
  private static final int MIN_SAMPLE_ROWS = 5;
  private static final int MAX_SAMPLE_ROWS = 1024;

  private final List<String> names;
  private final int width;

  /** Rows wait here, at full precision, while any column has yet to show a second value. */
  private final double[] waiting;

  private int waitingRows;
  private int[] unsettled;
  private @Nullable ChunkWriter writer;

  private DatasetBuilder(List<String> names) {
    if (names.isEmpty() || names.size() > MAX_COLUMNS) {
      throw new KohortException(
          "a data set needs from 1 to " + MAX_COLUMNS + " numeric columns, not " + names.size());
    }
    var seen = new HashSet<String>();
    for (String name : names) {
      if (!seen.add(name)) {
        throw new KohortException("more than one column is named \"" + name + "\"");
      }
    }
    this.names = List.copyOf(names);
    width = names.size();
    waiting =
        new double[width * Math.clamp(SAMPLE_VALUES / width, MIN_SAMPLE_ROWS, MAX_SAMPLE_ROWS)];
    unsettled = IntStream.range(0, width).toArray();
  }

  /** For data to train on: each column's origin is chosen from the first rows that vary. */
  public static DatasetBuilder named(List<String> columns) {
    return new DatasetBuilder(columns);
  }

  /**
   * For data that a model will map. With the model's own origins, a row's result cannot depend on
   * the other rows.
   */
  public static DatasetBuilder forModel(List<Axis> axes) {
    var builder = new DatasetBuilder(axes.stream().map(Axis::name).toList());
    builder.writer = new ChunkWriter(axes.stream().map(Origins::beneath).toList());
    builder.unsettled = new int[0];
    return builder;
  }

  /**
   * Appends the first {@code rows} rows of an array, which the caller may then reuse.
   *
   * @throws BadValueException here or in a later call, for a value that cannot be stored
   */
  public void add(double[] values, int rows) {
    int row = 0;
    while (unsettled.length > 0 && row < rows) {
      int count = Math.min(rows - row, waiting.length / width - waitingRows);
      System.arraycopy(values, row * width, waiting, waitingRows * width, count * width);
      row += count;
      waitingRows += count;
      if (waitingRows * width == waiting.length) {
        writeWaiting();
      }
    }
    if (writer != null) {
      writer.add(values, row, rows);
    }
  }

  public Dataset build() {
    if (waitingRows > 0) {
      writeWaiting();
    }
    if (writer == null || writer.rows() == 0) {
      throw new KohortException("the data has no rows");
    }
    return writer.finish();
  }

  private void writeWaiting() {
    if (writer == null) {
      writer =
          new ChunkWriter(IntStream.range(0, width).mapToObj(this::firstValueAsOrigin).toList());
    }
    int left = 0;
    for (int column : unsettled) {
      if (!settle(writer, column)) {
        unsettled[left++] = column;
      }
    }
    unsettled = Arrays.copyOf(unsettled, left);
    writer.add(waiting, 0, waitingRows);
    waitingRows = 0;
  }

  /** A value that is not finite is left for the writer to refuse. */
  private Axis firstValueAsOrigin(int column) {
    return new Axis(
        names.get(column), Double.isFinite(waiting[column]) ? waiting[column] + 0.0 : 0, 1);
  }

  /** Chooses the axis of a column that has been constant, if the waiting rows end that. */
  private boolean settle(ChunkWriter rows, int column) {
    double constant = rows.origin(column);
    var sample = new double[waitingRows + 1];
    int count = 0;
    sample[count++] = constant;
    for (int i = column; i < waitingRows * width; i += width) {
      if (waiting[i] != constant && Double.isFinite(waiting[i])) {
        sample[count++] = waiting[i];
      }
    }
    if (count > 1) {
      rows.moveConstantColumn(
          column, Origins.choose(names.get(column), Arrays.copyOf(sample, count)));
    }
    return count > 1;
  }
}
