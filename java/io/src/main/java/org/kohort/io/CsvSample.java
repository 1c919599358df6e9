package org.kohort.io;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kohort.compute.KohortException;

/**
 * The first records of a text file that are not blank, split by the separator that suits them.
 *
 * @param failure what stopped the parser, if anything did
 */
record CsvSample(
    char separator, boolean quotes, List<Line> lines, @Nullable KohortException failure) {
  private static final int TRIAL_LINES = 48;
  private static final int SAMPLE_LINES = 1000;

  /**
   * @param extent the number of cells up to the last that is not empty
   */
  record Line(long number, List<String> cells, int extent) {
    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    CellCount count() {
      var count = new CellCount();
      cells.forEach(count::add);
      return count;
    }
  }

  /** The separator is the one that lays the most numbers bare. */
  static CsvSample of(CsvText text) throws IOException {
    CsvSample best = split(text, '\t', TRIAL_LINES);
    CellCount most = best.count();
    for (char separator : new char[] {';', ',', ' '}) {
      if (text.head().indexOf(separator) >= 0) {
        CsvSample trial = split(text, separator, TRIAL_LINES);
        CellCount count = trial.count();
        if (beats(separator, count, most)) {
          best = trial;
          most = count;
        }
      }
    }
    CsvSample sample = split(text, best.separator, SAMPLE_LINES);
    if (sample.failure != null) {
      throw sample.failure;
    }
    return sample;
  }

  /** Spaces also occur within text, so they must not turn up more words along with the numbers. */
  private static boolean beats(char separator, CellCount trial, CellCount best) {
    if (separator == ' ') {
      return trial.numbers() > best.numbers()
          && (best.numbers() == 0 || trial.words() <= best.words());
    }
    return trial.numbers() > best.numbers()
        || (best.numbers() == 0 && trial.words() > best.words());
  }

  private static CsvSample split(CsvText text, char separator, int limit) throws IOException {
    boolean quotes = text.head().indexOf('"') >= 0;
    Reader head = Reader.of(text.isAllInHead() ? text.head() + CsvText.END : text.head());
    var cursor = new CsvCursor(head, separator, quotes);
    var lines = new ArrayList<Line>();
    try {
      while (lines.size() < limit && cursor.advance()) {
        if (cursor.extent() > 0) {
          var cells = new String[cursor.size()];
          Arrays.setAll(cells, cursor::text);
          lines.add(new Line(cursor.line(), Arrays.asList(cells), cursor.extent()));
        }
      }
    } catch (KohortException e) {
      return new CsvSample(separator, quotes, lines, e);
    }
    if (!text.isAllInHead() && lines.size() > 1) {
      lines.removeLast();
    }
    return new CsvSample(separator, quotes, lines, null);
  }

  private CellCount count() {
    var count = new CellCount();
    lines.forEach(line -> line.cells.forEach(count::add));
    return count;
  }
}
