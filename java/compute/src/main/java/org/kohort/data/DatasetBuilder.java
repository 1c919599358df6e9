package org.kohort.data;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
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
  private final List<double[]> sample = new ArrayList<>();
  private final int sampleRows;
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
    sampleRows = Math.clamp(SAMPLE_VALUES / names.size(), MIN_SAMPLE_ROWS, MAX_SAMPLE_ROWS);
  }

  /** For data to train on: each column's origin is chosen from the first rows. */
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
    return builder;
  }

  /**
   * Appends the first {@code rows} rows of an array, which the caller may then reuse.
   *
   * @throws BadValueException here or in a later call, for a value that cannot be stored
   */
  public void add(double[] values, int rows) {
    int width = names.size();
    int row = 0;
    for (; writer == null && row < rows; row++) {
      var copy = new double[width];
      System.arraycopy(values, row * width, copy, 0, width);
      for (int k = 0; k < width; k++) {
        if (!Double.isFinite(copy[k])) {
          throw new BadValueException(sample.size(), names.get(k), copy[k]);
        }
      }
      sample.add(copy);
      if (sample.size() == sampleRows) {
        writer = writeSample();
      }
    }
    if (writer != null) {
      writer.add(values, row, rows);
    }
  }

  public Dataset build() {
    if (writer == null && !sample.isEmpty()) {
      writer = writeSample();
    }
    if (writer == null || writer.rows() == 0) {
      throw new KohortException("the data has no rows");
    }
    return writer.finish();
  }

  private ChunkWriter writeSample() {
    var axes = new ArrayList<Axis>();
    var column = new double[sample.size()];
    for (int k = 0; k < names.size(); k++) {
      for (int row = 0; row < column.length; row++) {
        column[row] = sample.get(row)[k];
      }
      axes.add(Origins.choose(names.get(k), column));
    }
    var started = new ChunkWriter(axes);
    for (double[] row : sample) {
      started.add(row, 0, 1);
    }
    sample.clear();
    return started;
  }
}
