package org.kohort.io;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.kohort.compute.KohortException;
import org.kohort.data.ColumnNames;
import org.kohort.io.Column.Kind;
import org.kohort.io.CsvSample.Line;

/**
 * Where the table of a text file begins, and what its columns are.
 *
 * @param rows the first rows of data
 */
record CsvLayout(List<Column> columns, boolean hasHeader, List<Line> rows) {
  private static final String PANDAS_ROW_NAMES = "Unnamed: 0";

  static CsvLayout of(CsvSample sample, ReadOptions options, Consumer<String> notices) {
    List<Line> lines = sample.lines();
    if (lines.isEmpty()) {
      throw new KohortException("the file is empty");
    }
    // Titles and notes above the table are narrower or wider than its usual row.
    int usualExtent = commonest(lines, Line::extent);
    int usualSize = Math.max(usualExtent, commonest(lines, line -> line.cells().size()));
    int top = 0;
    while (lines.get(top).extent() < usualExtent || lines.get(top).extent() > usualSize) {
      top++;
    }
    List<Line> table = lines.subList(top, lines.size());
    int width = Math.min(usualSize, table.stream().mapToInt(Line::extent).max().orElseThrow());
    List<Line> above = lines.subList(0, top);

    boolean mayHaveHeader = !Boolean.FALSE.equals(options.header);
    boolean shortHeader =
        mayHaveHeader
            && top > 0
            && CsvHeader.omitsRowNames(above.getLast(), table, width, sample.separator());
    boolean hasHeader =
        shortHeader
            || (mayHaveHeader
                && (options.header != null
                    || CsvHeader.isFirst(table, width, options.expectedNames())));
    skipTitles(
        shortHeader ? above.subList(0, top - 1) : above,
        width,
        hasHeader || !mayHaveHeader,
        notices);

    var names = new ArrayList<String>();
    if (shortHeader) {
      names.add("");
      names.addAll(above.getLast().cells());
    } else if (hasHeader) {
      names.addAll(table.getFirst().cells());
    } else if (mayHaveHeader) {
      notices.accept("no header, so the columns are named x0, x1 and so on");
    }
    List<Line> rows = hasHeader && !shortHeader ? table.subList(1, table.size()) : table;
    if (rows.isEmpty()) {
      throw new KohortException("no rows follow the header on line " + table.getFirst().number());
    }
    return new CsvLayout(columns(names, rows, width), hasHeader, rows);
  }

  /** Without a header beneath it, a line that does not fit may itself be a faulty header. */
  private static void skipTitles(
      List<Line> titles, int width, boolean startIsSure, Consumer<String> notices) {
    for (Line title : titles) {
      boolean comment = title.cell(0).startsWith("#");
      if (!comment && (!startIsSure || title.count().words() == 0)) {
        throw new KohortException(
            CsvSource.wrongCellCount(title.number(), title.extent(), width)
                + (title.count().words() == 0 ? "" : "; if it is only a title, give --header no"));
      }
    }
    if (!titles.isEmpty()) {
      long last = titles.getLast().number();
      notices.accept(
          "skipped " + (last == 1 ? "line 1" : "lines 1 to " + last) + " above the table");
    }
  }

  private static List<Column> columns(List<String> header, List<Line> rows, int width) {
    var columns = new ArrayList<Column>();
    List<String> generated = ColumnNames.generated(width);
    for (int k = 0; k < width; k++) {
      String name = k < header.size() ? FormulaGuard.remove(header.get(k)) : "";
      boolean rowNames =
          k == 0 && !header.isEmpty() && (name.isEmpty() || name.equals(PANDAS_ROW_NAMES));
      columns.add(
          new Column(
              name.isEmpty() ? generated.get(k) : name,
              rowNames ? Kind.ROW_NAMES : kindOf(rows, k)));
    }
    return List.copyOf(columns);
  }

  static Kind kindOf(List<Line> rows, int column) {
    var count = new CellCount();
    for (Line row : rows) {
      count.add(row.cell(column));
    }
    return count.kind();
  }

  /** The commonest value; of several, the one that got there first. */
  private static int commonest(List<Line> lines, ToIntFunction<Line> measure) {
    var counts = new HashMap<Integer, Integer>();
    int commonest = 0;
    int most = 0;
    for (Line line : lines) {
      int count = counts.merge(measure.applyAsInt(line), 1, Integer::sum);
      if (count > most) {
        most = count;
        commonest = measure.applyAsInt(line);
      }
    }
    return commonest;
  }
}
