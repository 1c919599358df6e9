package org.kohort.io;

import java.io.IOException;
import java.util.List;

/** A table in some format, of which the columns are known and the rows are yet to be read. */
interface Source {
  List<Column> columns();

  /** Whether the file itself names its columns. */
  boolean hasNames();

  /**
   * Reads every row, once.
   *
   * @param numbers takes the values of {@link Selection#features}
   * @param text takes the cells of each of {@link Selection#text}
   */
  void read(Selection selection, RowSink numbers, List<PackedText> text) throws IOException;

  /** Where a cell of a recently read row is, in the format's own terms. */
  String place(long row, int column);

  /** Takes the first {@code rows} rows of an array that is then reused. */
  interface RowSink {
    void add(double[] values, int rows);
  }
}
