package org.kohort.io;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.kohort.compute.KohortException;
import org.kohort.io.Column.Kind;
import org.kohort.io.CsvSample.Line;

/** Tells a row of names from a row of data, and refuses to guess where it could be either. */
final class CsvHeader {
  /** Fewer columns or rows than this make a pattern by chance. */
  private static final int TELLING = 3;

  private CsvHeader() {}

  /** Whether a table's first line names its columns. */
  static boolean isFirst(List<Line> table, int width, List<String> expectedNames) {
    Line first = table.getFirst();
    List<Line> rest = table.subList(1, table.size());
    if (holdsAll(first, expectedNames)) {
      return true;
    }
    int[] numeric =
        IntStream.range(0, width)
            .filter(k -> rest.isEmpty() || CsvLayout.kindOf(rest, k) == Kind.NUMBERS)
            .toArray();
    var count = new CellCount();
    Arrays.stream(numeric).forEach(k -> count.add(first.cell(k)));
    if (rest.isEmpty() || numeric.length == 0) {
      return count.numbers() == 0;
    }
    if (count.words() > count.numbers()) {
      return true;
    }
    if (width > 1 && first.cell(0).isEmpty() && isRowNumbers(rest)) {
      if (count.words() > 0 || countsFromZero(first, IntStream.range(1, width).toArray())) {
        return true;
      }
      throw undecided(first, 1, "may be a column name, as the first cell is empty");
    }
    for (int k : numeric) {
      if (Cell.of(first.cell(k)) == Cell.WORD) {
        throw undecided(first, k, "is not a number, but others in its line are");
      }
    }
    if ((numeric.length >= TELLING && countsFromZero(first, numeric))
        || standsApart(first, rest, numeric)) {
      throw undecided(first, numeric[0], "and the numbers beside it look like column names");
    }
    return false;
  }

  /** Whether a line is the header of R's write.table, which has no cell above the row names. */
  static boolean omitsRowNames(Line line, List<Line> rows, int width, char separator) {
    // One name above pairs of whole numbers is more likely a column with decimal commas.
    return line.cells().size() == width - 1
        && (width > 2 || separator != ',')
        && line.count().numbers() == 0
        && !line.cell(0).startsWith("#")
        && rows.getFirst().count().numbers() > 0
        && (isRowNumbers(rows) || CsvLayout.kindOf(rows, 0) == Kind.TEXT);
  }

  private static boolean holdsAll(Line line, List<String> names) {
    Set<String> cells = line.cells().stream().map(FormulaGuard::remove).collect(Collectors.toSet());
    return !names.isEmpty() && cells.containsAll(names);
  }

  /** Whether the first column holds whole numbers, none twice; filtering and sorting keep that. */
  private static boolean isRowNumbers(List<Line> rows) {
    var seen = new HashSet<String>();
    return rows.size() > 1
        && rows.stream().allMatch(row -> row.cell(0).matches("\\d+") && seen.add(row.cell(0)));
  }

  /** The names that pandas gives to the columns of an array. */
  private static boolean countsFromZero(Line line, int[] numeric) {
    return IntStream.range(0, numeric.length)
        .allMatch(i -> line.cell(numeric[i]).equals(Integer.toString(i)));
  }

  /** Whether every number is far outside its column's range, as years and wavelengths are. */
  private static boolean standsApart(Line line, List<Line> rest, int[] numeric) {
    return numeric.length > 1
        && rest.size() >= TELLING
        && Arrays.stream(numeric).allMatch(k -> standsApart(line, rest, k));
  }

  private static boolean standsApart(Line line, List<Line> rest, int column) {
    DoubleSummaryStatistics range =
        rest.stream().flatMapToDouble(row -> valueAt(row, column)).summaryStatistics();
    double spread = range.getMax() - range.getMin();
    return valueAt(line, column)
        .anyMatch(value -> value < range.getMin() - spread || value > range.getMax() + spread);
  }

  private static DoubleStream valueAt(Line line, int column) {
    String cell = line.cell(column);
    return Cell.isDecimal(cell)
        ? DoubleStream.of(Double.parseDouble(cell.replace(',', '.')))
        : DoubleStream.empty();
  }

  private static KohortException undecided(Line line, int column, String why) {
    return new KohortException(
        "line %s, column %s: %s %s; say whether the line is a header with --header yes or --header no"
            .formatted(line.number(), column + 1, Failures.quote(line.cell(column)), why));
  }
}
