package org.kohort.io;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.RecordType;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Objects;
import org.kohort.compute.KohortException;
import org.kohort.data.DatasetBuilder;

/** Steps through the records of a text file. Cells lose their padding, and make no objects. */
final class CsvCursor extends CsvCallbackHandler<CsvCursor> {
  /** Leaves room for text columns beside the most numeric ones. */
  private static final int MAX_CELLS = 2 * DatasetBuilder.MAX_COLUMNS;

  private final char separator;
  private final Iterator<CsvCursor> records;
  private char[] chars = new char[1024];
  private int[] bounds = new int[64];
  private int size;
  private int extent;
  private long line;

  /**
   * @param separator a space stands for any run of spaces
   * @param quotes whether quotes are expected; the parser that allows padding round them is slower
   */
  CsvCursor(Reader text, char separator, boolean quotes) {
    this.separator = separator;
    records =
        CsvReader.builder()
            .fieldSeparator(separator)
            .trimWhitespacesAroundQuotes(quotes)
            .allowExtraFields(true)
            .allowMissingFields(true)
            .maxBufferSize(CsvText.MAX_LINE)
            .build(this, text)
            .iterator();
  }

  /** Moves to the next record, if there is one. */
  boolean advance() throws IOException {
    try {
      return records.hasNext() && records.next() != null;
    } catch (UncheckedIOException e) {
      throw Objects.requireNonNull(e.getCause());
    } catch (CsvParseException e) {
      // FastCSV wraps whatever is thrown beneath it.
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof KohortException own ? own : badQuote();
    }
  }

  /** The line on which the record starts, from 1. */
  long line() {
    return line;
  }

  int size() {
    return size;
  }

  /** The number of cells up to the last that is not empty. */
  int extent() {
    return extent;
  }

  String text(int cell) {
    return new String(chars, bounds[cell], bounds[cell + 1] - bounds[cell]);
  }

  /** The cell's value, or NaN if it is not a number in digits. */
  double number(int cell, DecimalMark mark) {
    int from = bounds[cell];
    int to = bounds[cell + 1];
    // Java's grammar would take 3d and 5F for numbers.
    if (from == to || chars[to - 1] > '9') {
      return Double.NaN;
    }
    swapMarks(from, to, mark);
    try {
      return JavaDoubleParser.parseDouble(chars, from, to - from);
    } catch (NumberFormatException e) {
      return Double.NaN;
    } finally {
      swapMarks(from, to, mark);
    }
  }

  private void swapMarks(int from, int to, DecimalMark mark) {
    for (int i = from; mark == DecimalMark.COMMA && i < to; i++) {
      if (chars[i] == ',' || chars[i] == '.') {
        chars[i] = chars[i] == ',' ? '.' : ',';
      }
    }
  }

  @Override
  protected void beginRecord(long startingLine) {
    line = startingLine;
    size = 0;
    extent = 0;
  }

  @Override
  protected void addField(char[] buffer, int offset, int length, boolean quoted) {
    int from = offset;
    int to = offset + length;
    if (quoted
        && length >= 2
        && buffer[to - 2] == CsvText.END.charAt(0)
        && buffer[to - 1] == CsvText.END.charAt(1)) {
      throw badQuote();
    }
    while (from < to && isPadding(buffer[from])) {
      from++;
    }
    while (from < to && isPadding(buffer[to - 1])) {
      to--;
    }
    if (from < to || quoted || separator != ' ') {
      append(buffer, from, to - from);
    }
  }

  private void append(char[] buffer, int from, int length) {
    int start = bounds[size];
    if (start + length > chars.length || size + 2 > bounds.length) {
      grow(start + length);
    }
    System.arraycopy(buffer, from, chars, start, length);
    bounds[++size] = start + length;
    extent = length > 0 ? size : extent;
  }

  private void grow(int length) {
    if (length > CsvText.MAX_LINE) {
      throw CsvText.tooLong(line);
    }
    if (size > MAX_CELLS) {
      throw new KohortException("line " + line + " has more than " + MAX_CELLS + " cells");
    }
    chars = Arrays.copyOf(chars, Math.clamp(2L * length, chars.length, CsvText.MAX_LINE));
    bounds = Arrays.copyOf(bounds, Math.clamp(2L * size + 2, bounds.length, MAX_CELLS + 2));
  }

  private static boolean isPadding(char c) {
    return c <= ' ' || c == '\u00a0';
  }

  private KohortException badQuote() {
    return new KohortException(
        "line " + line + ", column " + (size + 1) + ": a quote is not closed where the cell ends");
  }

  @Override
  protected void setComment(char[] buffer, int offset, int length) {
    throw new IllegalStateException("comments are switched off");
  }

  /** An empty line is a record of no cells. */
  @Override
  protected void setEmpty() {}

  @Override
  protected RecordType getRecordType() {
    return RecordType.DATA;
  }

  @Override
  protected int getFieldCount() {
    return size;
  }

  @Override
  protected CsvCursor buildRecord() {
    return this;
  }
}
