package org.kohort.compute;

import java.util.Arrays;

/**
 * Smooths across, then down. Each pass adds multiples of whole arrays, one for each grid column or
 * row, since the JIT vectorises a loop over arrays only when they share its index.
 */
final class SeparableSmoother implements HostSmoother {
  private final Smoothing.Separable tables;
  private final Grid grid;
  private final int slice;

  /** 2 on a hexagonal lattice, whose even and odd rows see different offsets; else 1. */
  private final int shifts;

  /** By a row's shift, then grid column: the slices of all rows with that shift. */
  private final double[][][] sources;

  /** By the target's shift, then source row: that row smoothed across. */
  private final double[][][] lines;

  private final double[] taps;
  private final double[] acrossSum;
  private final double[] downSum;
  private final double[] smoothed;

  SeparableSmoother(Smoothing.Separable tables, Grid grid, int slice) {
    this.tables = tables;
    this.grid = grid;
    this.slice = slice;
    shifts = 1 + grid.shift(1);
    acrossSum = new double[Math.ceilDiv(grid.rows(), shifts) * slice];
    downSum = new double[grid.columns() * slice];
    sources = new double[shifts][grid.columns()][acrossSum.length];
    lines = new double[shifts][grid.rows()][downSum.length];
    taps = new double[Math.max(grid.columns(), grid.rows())];
    smoothed = new double[grid.units() * slice];
  }

  @Override
  public double[] smooth(long[] tally, int from, int count) {
    for (int row = 0; row < grid.rows(); row++) {
      gather(row, tally, from, count);
    }
    for (int column = 0; column < grid.columns(); column++) {
      for (int pair = 0; pair < shifts * shifts; pair++) {
        across(column, pair / shifts, pair % shifts);
      }
    }
    for (int row = 0; row < grid.rows(); row++) {
      down(row);
    }
    return smoothed;
  }

  private void gather(int row, long[] tally, int from, int count) {
    int width = tally.length / grid.units();
    int first = row * grid.columns() * width + from;
    int to = row / shifts * slice;
    double[][] byColumn = sources[grid.shift(row)];
    for (int column = 0; column < byColumn.length; column++) {
      widen(tally, first + column * width, byColumn[column], to, count);
    }
  }

  private static void widen(long[] tally, int from, double[] into, int to, int count) {
    for (int k = 0; k < count; k++) {
      into[to + k] = (double) tally[from + k];
    }
  }

  private void across(int column, int shift, int sourceShift) {
    for (int source = 0; source < grid.columns(); source++) {
      taps[source] = tables.across()[Math.abs(2 * (column - source) + shift - sourceShift)];
    }
    weightedSum(sources[sourceShift], acrossSum);
    for (int row = sourceShift; row < grid.rows(); row += shifts) {
      System.arraycopy(acrossSum, row / shifts * slice, lines[shift][row], column * slice, slice);
    }
  }

  private void down(int row) {
    for (int source = 0; source < grid.rows(); source++) {
      taps[source] = tables.down()[Math.abs(row - source)];
    }
    weightedSum(lines[grid.shift(row)], downSum);
    System.arraycopy(downSum, 0, smoothed, row * downSum.length, downSum.length);
  }

  /** Takes four arrays at a time, to load and store the sum a quarter as often. */
  private void weightedSum(double[][] arrays, double[] sum) {
    Arrays.fill(sum, 0);
    int last = arrays.length - 1;
    for (int i = 0; i <= last; i += 4) {
      double a = taps[i];
      double b = i + 1 <= last ? taps[i + 1] : 0;
      double c = i + 2 <= last ? taps[i + 2] : 0;
      double d = i + 3 <= last ? taps[i + 3] : 0;
      if (a != 0 || b != 0 || c != 0 || d != 0) {
        addFour(
            sum,
            a,
            arrays[i],
            b,
            arrays[Math.min(i + 1, last)],
            c,
            arrays[Math.min(i + 2, last)],
            d,
            arrays[Math.min(i + 3, last)]);
      }
    }
  }

  private static void addFour(
      double[] sum,
      double a,
      double[] as,
      double b,
      double[] bs,
      double c,
      double[] cs,
      double d,
      double[] ds) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] =
          Math.fma(d, ds[i], Math.fma(c, cs[i], Math.fma(b, bs[i], Math.fma(a, as[i], sum[i]))));
    }
  }
}
