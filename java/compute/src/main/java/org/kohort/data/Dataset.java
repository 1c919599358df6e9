package org.kohort.data;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kohort.compute.KohortException;
import org.kohort.compute.Rows;

/**
 * Rows of named numeric columns, with any text columns beside them. Immutable; the methods that
 * narrow it or give a column a role share the values.
 */
public final class Dataset {
  private final Chunks chunks;
  private final List<ColumnSummary> stored;
  private final int[] features;
  private final List<TextColumn> text;
  private final @Nullable TextColumn labels;
  private final @Nullable TextColumn ids;

  Dataset(Chunks chunks, List<ColumnSummary> stored) {
    this(chunks, stored, IntStream.range(0, stored.size()).toArray(), List.of(), null, null);
  }

  private Dataset(
      Chunks chunks,
      List<ColumnSummary> stored,
      int[] features,
      List<TextColumn> text,
      @Nullable TextColumn labels,
      @Nullable TextColumn ids) {
    if (features.length == 0) {
      throw new KohortException("no numeric column is left to learn from");
    }
    this.chunks = chunks;
    this.stored = stored;
    this.features = features;
    this.text = text;
    this.labels = labels;
    this.ids = ids;
  }

  /** A data set of the given rows, with columns named x0, x1 and so on. */
  public static Dataset of(double[]... rows) {
    return of(ColumnNames.generated(rows.length == 0 ? 1 : rows[0].length), rows);
  }

  /** A data set of the given rows. For large data, use a {@link DatasetBuilder}. */
  public static Dataset of(List<String> columns, double[]... rows) {
    var builder = DatasetBuilder.named(columns);
    for (double[] row : rows) {
      if (row.length != columns.size()) {
        throw new IllegalArgumentException(
            "a row has " + row.length + " values for " + columns.size() + " columns");
      }
      builder.add(row, 1);
    }
    return builder.build();
  }

  public long rowCount() {
    return chunks.rows();
  }

  /** The names of the numeric columns that a learner uses. */
  public List<String> columns() {
    return Arrays.stream(features).mapToObj(k -> stored.get(k).axis().name()).toList();
  }

  /** The statistics of each of {@link #columns}. */
  public List<ColumnSummary> summaries() {
    return Arrays.stream(features).mapToObj(stored::get).toList();
  }

  public Optional<TextColumn> labels() {
    return Optional.ofNullable(labels);
  }

  public Optional<TextColumn> ids() {
    return Optional.ofNullable(ids);
  }

  /** Keeps only these numeric columns, in this order. */
  public Dataset select(List<String> names) {
    return new Dataset(chunks, stored, locate(names), text, labels, ids);
  }

  /** Adds a text column, with a value for every row. */
  public Dataset withText(TextColumn column) {
    var all = new ArrayList<>(text);
    all.add(column);
    return new Dataset(chunks, stored, features, List.copyOf(all), labels, ids);
  }

  /** Takes a column as the rows' labels; a numeric one then no longer counts in distances. */
  public Dataset labelledBy(String name) {
    TextColumn column = asText(name);
    return new Dataset(chunks, stored, featuresWithout(column), text, column, ids);
  }

  /** Takes the rows' labels from beside the data; every numeric column stays. */
  public Dataset labelledBy(TextColumn column) {
    return new Dataset(chunks, stored, features, text, column, ids);
  }

  /** Takes a column as the rows' ids. Numbers of over 7 digits must have been read as text. */
  public Dataset identifiedBy(String name) {
    TextColumn column = asText(name);
    return new Dataset(chunks, stored, featuresWithout(column), text, labels, column);
  }

  /** Takes the rows' ids from beside the data; every numeric column stays. */
  public Dataset identifiedBy(TextColumn column) {
    return new Dataset(chunks, stored, features, text, labels, column);
  }

  /** The rows on a model's axes, whose columns are found by name. */
  public Rows rows(List<Axis> axes) {
    return new ScaledRows(chunks, stored, locate(axes.stream().map(Axis::name).toList()), axes);
  }

  private int[] locate(List<String> names) {
    return Arrays.stream(new ColumnNames(columns()).locate(names)).map(k -> features[k]).toArray();
  }

  private int[] featuresWithout(TextColumn column) {
    return Arrays.stream(features)
        .filter(k -> !stored.get(k).axis().name().equals(column.name()))
        .toArray();
  }

  private TextColumn asText(String name) {
    var names = new ArrayList<>(columns());
    text.forEach(column -> names.add(column.name()));
    int position = new ColumnNames(names).require(name);
    if (position >= features.length) {
      return text.get(position - features.length);
    }
    int column = features[position];
    return new NumbersAsText(chunks, column, stored.get(column).axis());
  }

  private record NumbersAsText(Chunks chunks, int column, Axis axis) implements TextColumn {
    @Override
    public String name() {
      return axis.name();
    }

    @Override
    public String get(long row) {
      double value = axis.toData(chunks.get(row, column));
      return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
  }
}
