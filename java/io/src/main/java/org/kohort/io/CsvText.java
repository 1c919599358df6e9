package org.kohort.io;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayDeque;
import java.util.Deque;
import org.kohort.compute.KohortException;

/** The characters of a text file, with the first lines at hand before any is consumed. */
final class CsvText extends Reader {
  /** Stands for bytes that the encoding does not allow, so that the error can name their cell. */
  static final char UNDECODABLE = '\uffff';

  /**
   * A blank line after the last. The parser lets a quote run to the end; this shows that it did.
   */
  static final String END = "\n\0";

  /** The most characters in a line. */
  static final int MAX_LINE = 1 << 25;

  private static final int HEAD_CHARS = 1 << 16;
  private static final int HEAD_LINES = 64;
  private static final int WIDE_HEAD_CHARS = 1 << 21;
  private static final int WIDE_HEAD_LINES = 6;

  private final String head;
  private final boolean whole;
  private final Deque<Reader> parts = new ArrayDeque<>();

  CsvText(InputStream bytes, Charset encoding) throws IOException {
    var decoded =
        new InputStreamReader(
            new BufferedInputStream(bytes, HEAD_CHARS),
            encoding
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(String.valueOf(UNDECODABLE)));
    var text = new StringBuilder();
    whole = readHead(decoded, text);
    head = text.substring(!text.isEmpty() && text.charAt(0) == '\ufeff' ? 1 : 0);
    parts.add(Reader.of(head));
    if (!whole) {
      parts.add(decoded);
    }
    parts.add(Reader.of(END));
  }

  /** Returns whether the file ended. */
  private static boolean readHead(Reader reader, StringBuilder text) throws IOException {
    var buffer = new char[8192];
    int lines = 0;
    int lineLength = 0;
    while (text.length() < HEAD_CHARS
        || lines < (text.length() < WIDE_HEAD_CHARS ? HEAD_LINES : WIDE_HEAD_LINES)) {
      int count = reader.read(buffer);
      if (count < 0) {
        return true;
      }
      text.append(buffer, 0, count);
      for (int i = 0; i < count; i++) {
        boolean ends = buffer[i] == '\n' || buffer[i] == '\r';
        lines += ends && lineLength > 0 ? 1 : 0;
        lineLength = ends ? 0 : lineLength + 1;
      }
      if (lineLength > MAX_LINE) {
        throw tooLong(lines + 1);
      }
    }
    return false;
  }

  static KohortException tooLong(long line) {
    return new KohortException("line " + line + " has more than " + MAX_LINE + " characters");
  }

  /** The first lines; the last is incomplete unless {@link #isAllInHead}. */
  String head() {
    return head;
  }

  boolean isAllInHead() {
    return whole;
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    for (; !parts.isEmpty(); parts.removeFirst()) {
      int count = parts.getFirst().read(into, offset, length);
      if (count >= 0) {
        return count;
      }
    }
    return -1;
  }

  /** The bytes stay their owner's to close. */
  @Override
  public void close() {}
}
