package org.kohort.io;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.kohort.compute.KohortException;
import org.kohort.data.ColumnNames;
import org.kohort.io.Column.Kind;

/**
 * What becomes of a file's columns, by position.
 *
 * @param features read as numbers, in this order
 * @param text kept as text
 * @param leftOut no features only because their first rows hold no numbers
 */
record Selection(int[] features, int[] text, int[] leftOut) {
  private static final int NAMES_LISTED = 8;

  /** Applies the options to a file's columns, and tells of those that nobody asked to leave out. */
  static Selection of(Source source, ReadOptions options, Consumer<String> notices) {
    List<Column> columns = source.columns();
    var names = new ColumnNames(columns.stream().map(Column::name).toList());
    var text = new LinkedHashSet<Integer>();
    Stream.of(options.label, options.id)
        .filter(Objects::nonNull)
        .forEach(name -> text.add(names.require(name)));
    var taken = new HashSet<>(text);
    options.ignored.forEach(name -> taken.add(names.require(name)));

    boolean listed = !options.columns.isEmpty();
    Stream<Integer> offered =
        listed
            ? options.columns.stream().map(names::require)
            : IntStream.range(0, columns.size()).boxed();
    List<Integer> free = offered.filter(k -> !taken.contains(k)).toList();
    Set<Integer> wanted =
        options.modelColumns().stream().map(names::find).collect(Collectors.toSet());
    Map<Boolean, List<Integer>> byUse =
        free.stream()
            .collect(
                Collectors.partitioningBy(
                    k -> listed || wanted.contains(k) || columns.get(k).kind() == Kind.NUMBERS));
    List<Integer> features = byUse.getOrDefault(true, List.of());
    List<Integer> others = byUse.getOrDefault(false, List.of());
    if (features.isEmpty()) {
      throw new KohortException(
          others.isEmpty()
              ? "no column is left to learn from"
              : "no column holds numbers; found " + listOf(columns, others));
    }

    if (options.keepsText) {
      others.stream().filter(k -> columns.get(k).kind() != Kind.EMPTY).forEach(text::add);
    }
    if (!options.modelAxes.isEmpty()) {
      return new Selection(forModel(source, features, options, notices), array(text), new int[0]);
    }
    if (!others.isEmpty()) {
      notices.accept("left out " + listOf(columns, others));
    }
    int[] leftOut =
        others.stream()
            .filter(k -> columns.get(k).kind() != Kind.ROW_NAMES)
            .mapToInt(k -> k)
            .toArray();
    return new Selection(array(features), array(text), leftOut);
  }

  private static int[] forModel(
      Source source, List<Integer> offered, ReadOptions options, Consumer<String> notices) {
    List<String> names = offered.stream().map(k -> source.columns().get(k).name()).toList();
    List<String> wanted = options.modelColumns();
    // Taking a label or an id out of unnamed columns leaves a gap in x0, x1 and so on.
    if (!source.hasNames()
        && names.size() == wanted.size()
        && !Set.copyOf(names).containsAll(wanted)) {
      return array(offered);
    }
    int[] positions = new ColumnNames(names).locate(wanted);
    if (!source.hasNames() && positions.length < names.size()) {
      notices.accept(
          "the model uses only %s of the %s numeric columns, which go by position"
              .formatted(positions.length, names.size()));
    }
    return Arrays.stream(positions).map(offered::get).toArray();
  }

  private static int[] array(Collection<Integer> positions) {
    return positions.stream().mapToInt(k -> k).toArray();
  }

  private static String listOf(List<Column> columns, List<Integer> positions) {
    int more = positions.size() - NAMES_LISTED;
    return positions.stream()
        .limit(NAMES_LISTED)
        .map(k -> describe(columns.get(k)))
        .collect(Collectors.joining(", ", "", more > 0 ? " and " + more + " more" : ""));
  }

  private static String describe(Column column) {
    return switch (column.kind()) {
      case ROW_NAMES -> Failures.quote(column.name()) + " (row names)";
      case EMPTY -> Failures.quote(column.name()) + " (no values)";
      case TEXT, NUMBERS -> Failures.quote(column.name()) + " (text)";
    };
  }
}
