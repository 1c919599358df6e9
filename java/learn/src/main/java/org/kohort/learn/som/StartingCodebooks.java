package org.kohort.learn.som;

import java.util.HashMap;
import java.util.List;
import java.util.SplittableRandom;
import org.kohort.compute.Backend;
import org.kohort.compute.Codebook;
import org.kohort.compute.Grid;
import org.kohort.compute.Rows;
import org.kohort.data.ColumnSummary;
import org.kohort.data.Dataset;
import org.kohort.learn.Scaling;

/** Makes each kind of {@link Start} on the host, so that every backend begins alike. */
final class StartingCodebooks {
  private final List<ColumnSummary> summaries;
  private final Scaling scaling;
  private final Rows rows;
  private final int columns;
  private final Once<PrincipalPlane> plane;

  StartingCodebooks(Dataset data, Scaling scaling, Rows rows, Once<Backend> backend) {
    summaries = data.summaries();
    this.scaling = scaling;
    this.rows = rows;
    columns = rows.columns();
    plane = new Once<>(() -> PrincipalPlane.of(rows, mean(), backend.get()::scatter));
  }

  PrincipalPlane plane() {
    return plane.get();
  }

  private double[] mean() {
    var mean = new double[columns];
    for (int k = 0; k < columns; k++) {
      mean[k] = scaled(k, summaries.get(k).mean());
    }
    return mean;
  }

  Codebook make(Start start, Grid grid, long seed) {
    return switch (start) {
      case Start.Given given -> scaling.toCodebook(grid, given.units());
      case Start.FromData kind -> {
        var weights = new float[Codebook.size(grid, columns)];
        switch (kind) {
          case PCA -> spreadOverPlane(grid, weights);
          case SAMPLE -> drawRows(new SplittableRandom(seed), weights);
          case RANDOM -> drawUniformly(new SplittableRandom(seed), weights);
        }
        yield new Codebook(grid, columns, weights);
      }
    };
  }

  /** The grid's longer side follows the first component. */
  private void spreadOverPlane(Grid grid, float[] weights) {
    var xs = new double[grid.units()];
    var ys = new double[grid.units()];
    for (int unit = 0; unit < grid.units(); unit++) {
      xs[unit] = grid.columns() > 1 ? grid.x(unit) : 0;
      ys[unit] = grid.y(unit);
    }
    centre(xs);
    centre(ys);
    boolean wide = grid.columns() >= grid.rows();
    for (int unit = 0; unit < grid.units(); unit++) {
      plane()
          .point(wide ? xs[unit] : ys[unit], wide ? ys[unit] : xs[unit], weights, unit * columns);
    }
  }

  /** Moves and stretches positions to a mean of 0 and a largest size of 1. */
  private static void centre(double[] positions) {
    double mean = 0;
    for (double position : positions) {
      mean += position;
    }
    mean /= positions.length;
    double largest = Double.MIN_NORMAL;
    for (double position : positions) {
      largest = Math.max(largest, Math.abs(position - mean));
    }
    for (int i = 0; i < positions.length; i++) {
      positions[i] = (positions[i] - mean) / largest;
    }
  }

  /** The first steps of a Fisher-Yates shuffle, remembering only the places that it disturbs. */
  private void drawRows(SplittableRandom random, float[] weights) {
    var moved = new HashMap<Long, Long>();
    var row = new float[columns];
    for (int unit = 0; unit < weights.length / columns; unit++) {
      long place = unit % rows.count();
      long other = random.nextLong(place, rows.count());
      long drawn = moved.getOrDefault(other, other);
      moved.put(other, moved.getOrDefault(place, place));
      moved.put(place, drawn);
      rows.read(drawn, 1, row);
      System.arraycopy(row, 0, weights, unit * columns, columns);
    }
  }

  private void drawUniformly(SplittableRandom random, float[] weights) {
    for (int i = 0; i < weights.length; i++) {
      ColumnSummary column = summaries.get(i % columns);
      double span = (double) column.max() - column.min();
      weights[i] = (float) scaled(i % columns, column.min() + random.nextDouble() * span);
    }
  }

  private double scaled(int column, double stored) {
    return summaries.get(column).convert(stored, scaling.axes().get(column));
  }
}
