package org.kohort.io;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.kohort.compute.KohortException;
import org.kohort.data.BadValueException;
import org.kohort.data.ColumnNames;
import org.kohort.data.Dataset;
import org.kohort.data.DatasetBuilder;
import org.kohort.data.Table;

/**
 * Reads CSV, TSV, NPY and IDX, gzipped or not, from a file or a pipe. The content tells the format.
 * Whatever is wrong with a file gives a {@link KohortException} that names the place.
 */
public final class Datasets {
  /** The path {@code -}. */
  public static final Path STANDARD_INPUT = Path.of("-");

  private Datasets() {}

  public static Dataset read(Path path) {
    return read(path, ReadOptions.defaults());
  }

  public static Dataset read(Path path, ReadOptions options) {
    return withSource(path, options, (source, notices) -> toDataset(source, options, notices));
  }

  /**
   * Reads a small table at full precision, such as a starting codebook.
   *
   * @param columns the columns to read, by name; a file without names must have exactly as many
   */
  public static Table readTable(Path path, List<String> columns) {
    ReadOptions options = ReadOptions.defaults().notices(_ -> {}).columns(columns);
    return withSource(path, options, (source, _) -> toTable(source, columns));
  }

  private static <T> T withSource(Path path, ReadOptions options, Reading<T> reading) {
    String name = path.equals(STANDARD_INPUT) ? "standard input" : path.toString();
    Consumer<String> notices = notice -> options.notices.accept(name + ": " + notice);
    try (Input input = Input.open(path)) {
      return reading.from(open(input, options, notices), notices);
    } catch (IOException e) {
      throw new KohortException(name + ": " + Failures.reason(e), e);
    } catch (KohortException e) {
      throw new KohortException(name + ": " + e.getMessage(), e);
    }
  }

  private static Source open(Input input, ReadOptions options, Consumer<String> notices)
      throws IOException {
    if (input.startsWith(0x93, 'N', 'U', 'M')) {
      return new ArraySource(input, NpyHeader.read(input.bytes()));
    }
    if (IdxHeader.isNext(input)) {
      return new ArraySource(input, IdxHeader.read(input.bytes()));
    }
    if (input.startsWith('P', 'K', 3, 4)) {
      throw new KohortException(
          "this is a zip archive (a model, .npz or .xlsx?); data must be CSV, TSV, NPY or IDX");
    }
    return new CsvSource(input.bytes(), options, notices);
  }

  private static Dataset toDataset(Source source, ReadOptions options, Consumer<String> notices)
      throws IOException {
    Selection selection = Selection.of(source, options, notices);
    boolean forModel = !options.modelAxes.isEmpty();
    List<String> names = forModel ? options.modelColumns() : namesAt(source, selection.features());
    DatasetBuilder builder =
        forModel ? DatasetBuilder.forModel(options.modelAxes) : DatasetBuilder.named(names);
    List<PackedText> text =
        namesAt(source, selection.text()).stream().map(PackedText::new).toList();
    Dataset data;
    try {
      source.read(selection, builder::add, text);
      data = builder.build();
    } catch (BadValueException e) {
      int column = selection.features()[names.indexOf(e.column())];
      throw new KohortException(source.place(e.row(), column) + ": " + e.reason(), e);
    }
    for (PackedText column : text) {
      data = data.withText(column);
    }
    // The features have taken the model's names, one of which may be that of the label or the id.
    var textNames = new ColumnNames(namesAt(source, selection.text()));
    data =
        options.label == null ? data : data.labelledBy(text.get(textNames.require(options.label)));
    return options.id == null ? data : data.identifiedBy(text.get(textNames.require(options.id)));
  }

  private static Table toTable(Source source, List<String> columns) throws IOException {
    int[] positions = IntStream.range(0, source.columns().size()).toArray();
    if (positions.length < columns.size()
        || (!source.hasNames() && positions.length > columns.size())) {
      throw new IllegalArgumentException(
          "the starting codebook has %s columns, but the data has %s"
              .formatted(positions.length, columns.size()));
    }
    int[] features =
        source.hasNames() ? new ColumnNames(namesAt(source, positions)).locate(columns) : positions;
    DoubleStream.Builder all = DoubleStream.builder();
    source.read(
        new Selection(features, new int[0], new int[0]),
        (values, rows) -> Arrays.stream(values, 0, rows * features.length).forEach(all),
        List.of());
    double[] values = all.build().toArray();
    for (int i = 0; i < values.length; i++) {
      if (!Double.isFinite(values[i])) {
        String place = source.place(i / features.length, features[i % features.length]);
        throw new KohortException(place + ": " + BadValueException.reasonFor(values[i]));
      }
    }
    return new Table(columns, values);
  }

  private static List<String> namesAt(Source source, int[] positions) {
    return Arrays.stream(positions).mapToObj(k -> source.columns().get(k).name()).toList();
  }

  private interface Reading<T> {
    T from(Source source, Consumer<String> notices) throws IOException;
  }
}
