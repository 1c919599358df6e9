package org.kohort.reference;

import java.util.function.LongConsumer;
import org.kohort.compute.Arithmetic;
import org.kohort.compute.Feed;
import org.kohort.compute.FixedPoint;
import org.kohort.compute.Handle;
import org.kohort.compute.Rows;
import org.kohort.compute.Tally;
import org.kohort.compute.Winners;

/** Compares every row with every unit. */
final class ReferenceFeed implements Feed {
  private static final int ROWS_BETWEEN_REPORTS = 256;

  private final Handle handle;
  private final float[] weights;
  private final Rows rows;
  private final int columns;
  private final int units;

  record Sums(long[][] byUnit, FixedPoint fixedPoint) implements Tally {
    long[] column(int column) {
      var values = new long[byUnit.length];
      for (int unit = 0; unit < values.length; unit++) {
        values[unit] = byUnit[unit][column];
      }
      return values;
    }

    @Override
    public long[] read() {
      int width = byUnit[0].length;
      var all = new long[byUnit.length * width];
      for (int unit = 0; unit < byUnit.length; unit++) {
        System.arraycopy(byUnit[unit], 0, all, unit * width, width);
      }
      return all;
    }
  }

  ReferenceFeed(Handle handle, float[] weights, Rows rows) {
    this.handle = handle;
    this.weights = weights;
    this.rows = rows;
    columns = rows.columns();
    units = weights.length / columns;
  }

  @Override
  public Winners match(long firstRow, int count) {
    handle.requireOpen();
    Winners winners = Winners.allocate(count);
    var row = new float[columns];
    for (int i = 0; i < count; i++) {
      rows.read(firstRow + i, 1, row);
      double[] distances = distances(row);
      int best = nearest(distances, Winners.NONE);
      winners.best()[i] = best;
      winners.second()[i] = nearest(distances, best);
      winners.squaredDistance()[i] = distances[best];
    }
    return winners;
  }

  @Override
  public Tally tally(LongConsumer progress) {
    handle.requireOpen();
    FixedPoint fixedPoint = FixedPoint.of(rows);
    var sums = new long[units][columns + 1];
    var row = new float[columns];
    for (long i = 0; i < rows.count(); i++) {
      if (i % ROWS_BETWEEN_REPORTS == 0) {
        progress.accept(i);
      }
      rows.read(i, 1, row);
      long[] sum = sums[nearest(distances(row), Winners.NONE)];
      for (int column = 0; column < columns; column++) {
        sum[column] += fixedPoint.encode(column, row[column]);
      }
      sum[columns]++;
    }
    return new Sums(sums, fixedPoint);
  }

  private double[] distances(float[] row) {
    var distances = new double[units];
    for (int unit = 0; unit < units; unit++) {
      distances[unit] = Arithmetic.squaredDistance(row, 0, weights, unit * columns, columns);
    }
    return distances;
  }

  private static int nearest(double[] distances, int excluded) {
    int best = Winners.NONE;
    for (int unit = 0; unit < distances.length; unit++) {
      if (unit != excluded && (best == Winners.NONE || distances[unit] < distances[best])) {
        best = unit;
      }
    }
    return best;
  }

  @Override
  public void close() {
    handle.close();
  }
}
