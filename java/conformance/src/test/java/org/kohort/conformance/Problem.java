package org.kohort.conformance;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.List;
import java.util.function.BiConsumer;
import org.kohort.compute.ArrayRows;
import org.kohort.compute.Backend;
import org.kohort.compute.Codebook;
import org.kohort.compute.Feed;
import org.kohort.compute.Grid;
import org.kohort.compute.Rows;
import org.kohort.compute.Smoothing;
import org.kohort.compute.Tally;
import org.kohort.compute.Units;
import org.kohort.compute.Winners;
import org.kohort.reference.ReferenceProvider;

/** A codebook and rows, and the comparison of a backend's work on them with the reference's. */
record Problem(Codebook codebook, Rows rows) {
  /** The value in a column of a row or a unit. */
  interface Values {
    double at(int index, int column);
  }

  record Epoch(Smoothing smoothing, double rate) {}

  static Problem of(Grid grid, int rows, int columns, Values units, Values data) {
    return new Problem(
        new Codebook(grid, columns, table(grid.units(), columns, units)),
        new ArrayRows(columns, table(rows, columns, data)));
  }

  /** Units and rows from one source. */
  static Problem of(Grid grid, int rows, int columns, Values both) {
    return of(grid, rows, columns, both, both);
  }

  static float[] table(int count, int columns, Values values) {
    var table = new float[count * columns];
    for (int i = 0; i < table.length; i++) {
      table[i] = (float) values.at(i / columns, i % columns);
    }
    return table;
  }

  void on(Backend backend, BiConsumer<Units, Feed> test) {
    try (Units units = backend.load(codebook);
        Feed feed = units.bind(rows)) {
      test.accept(units, feed);
    }
  }

  /** Compares the winners and sums, then the weights after a narrow Gaussian, then both again. */
  void assertAsReference(Backend backend) {
    assertAsReference(backend, List.of(new Epoch(Smoothings.gaussian(codebook.grid(), 1), 1)));
  }

  /** Compares every result before, during and after the epochs. */
  void assertAsReference(Backend backend, List<Epoch> epochs) {
    try (Backend reference = new ReferenceProvider().open(1);
        Units expectedUnits = reference.load(codebook);
        Feed expected = expectedUnits.bind(rows);
        Units units = backend.load(codebook);
        Feed feed = units.bind(rows)) {
      int count = (int) rows.count();
      for (int done = 0; done <= epochs.size(); done++) {
        String where = codebook + ", " + count + " rows, after " + done + " epochs";
        assertArrayEquals(
            expectedUnits.read().toArray(), units.read().toArray(), "weights: " + where);
        assertSameWinners(expected.match(0, count), feed.match(0, count), where);
        Tally expectedTally = expected.tally(_ -> {});
        Tally tally = feed.tally(_ -> {});
        if (done < epochs.size()) {
          Epoch epoch = epochs.get(done);
          expectedUnits.moveToMean(expectedTally, epoch.smoothing(), epoch.rate());
          units.moveToMean(tally, epoch.smoothing(), epoch.rate());
        }
        assertArrayEquals(expectedTally.read(), tally.read(), "sums: " + where);
      }
    }
  }

  /** JUnit compares floating-point arrays by their bits. */
  static void assertSameWinners(Winners expected, Winners actual, String where) {
    assertArrayEquals(expected.best(), actual.best(), "best: " + where);
    assertArrayEquals(expected.second(), actual.second(), "second: " + where);
    assertArrayEquals(expected.squaredDistance(), actual.squaredDistance(), "distance: " + where);
  }
}
