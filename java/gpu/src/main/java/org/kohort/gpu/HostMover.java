package org.kohort.gpu;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.kohort.compute.Arithmetic;
import org.kohort.compute.ArrayRows;
import org.kohort.compute.Grid;
import org.kohort.compute.Lattice;
import org.kohort.compute.Smoothing;
import org.kohort.compute.Wrap;

/** Smooths a tally and moves the weights for a device without float64, a column at a time. */
final class HostMover {
  private final Device device;
  private final Grid grid;
  private final Matrix weights;
  private final HostThreads threads;
  private final int width;

  HostMover(Device device, Grid grid, Matrix weights, HostThreads threads) {
    this.device = device;
    this.grid = grid;
    this.weights = weights;
    this.threads = threads;
    width = grid.columns();
  }

  void moveToMean(GpuTally tally, Smoothing smoothing, double rate) {
    int columns = weights.columns();
    long[] sums = tally.read();
    var scales = new double[columns];
    Copies.toHost(tally.scales(), MemorySegment.ofArray(scales));
    float[] moved = weights.read();
    double[] masses = smooth(sums, columns, smoothing);
    threads.forEach(
        columns,
        column -> {
          double[] smoothed = smooth(sums, column, smoothing);
          double step = 1 / scales[column];
          for (int unit = 0, at = column; unit < smoothed.length; unit++, at += columns) {
            moved[at] = Arithmetic.moveToMean(moved[at], smoothed[unit], masses[unit], step, rate);
          }
        });
    weights.write(device, new ArrayRows(columns, moved), threads.threads());
  }

  private double[] smooth(long[] sums, int entry, Smoothing smoothing) {
    var values = new long[grid.units()];
    Arrays.setAll(values, unit -> sums[unit * (weights.columns() + 1) + entry]);
    return switch (smoothing) {
      case Smoothing.Separable(double[] across, double[] down) -> separable(values, across, down);
      case Smoothing.Runs(int[] reach) -> runs(values, reach);
    };
  }

  /** Each source is added to a whole line in turn, which keeps the order that is prescribed. */
  private double[] separable(long[] values, double[] across, double[] down) {
    var lines = new double[grid.lattice() == Lattice.HEX ? 2 : 1][values.length];
    for (int shift = 0; shift < lines.length; shift++) {
      double[] line = lines[shift];
      for (int source = 0; source < values.length; source++) {
        int start = grid.row(source) * width;
        int halfSteps = shift - grid.shift(grid.row(source)) - 2 * grid.column(source);
        double value = (double) values[source];
        for (int at = start; at < start + width; at++, halfSteps += 2) {
          line[at] = Math.fma(across[Math.abs(halfSteps)], value, line[at]);
        }
      }
    }
    var smoothed = new double[values.length];
    for (int row = 0; row < grid.rows(); row++) {
      double[] line = lines[grid.shift(row)];
      for (int source = 0; source < grid.rows(); source++) {
        double weight = down[Math.abs(row - source)];
        for (int k = 0, at = row * width; k < width; k++, at++) {
          smoothed[at] = Math.fma(weight, line[source * width + k], smoothed[at]);
        }
      }
    }
    return smoothed;
  }

  private double[] runs(long[] values, int[] reach) {
    var totals = new long[values.length + 1];
    for (int unit = 0; unit < values.length; unit++) {
      totals[unit + 1] = totals[unit] + values[unit];
    }
    var smoothed = new double[values.length];
    for (int unit = 0; unit < values.length; unit++) {
      int row = grid.row(unit);
      long sum = 0;
      for (int source = 0; source < grid.rows(); source++) {
        int halfSteps = Math.min(reach[Math.abs(row - source)], 2 * width);
        int middle = 2 * grid.column(unit) + grid.shift(row) - grid.shift(source);
        if (halfSteps >= 0) {
          int from = Math.ceilDiv(middle - halfSteps, 2);
          int to = Math.floorDiv(middle + halfSteps, 2) + 1;
          sum += sumOfRun(totals, source * width, from, to);
        }
      }
      smoothed[unit] = (double) sum;
    }
    return smoothed;
  }

  /** The sum of one grid row's columns in a range that may pass either edge. */
  private long sumOfRun(long[] totals, int start, int from, int to) {
    if (grid.wrap() == Wrap.NONE) {
      return totals[start + Math.min(to, width)] - totals[start + Math.max(from, 0)];
    }
    long lap = totals[start + width] - totals[start];
    if (to - from >= width) {
      return lap;
    }
    int laps = Math.floorDiv(to, width) - Math.floorDiv(from, width);
    return laps * lap
        + totals[start + Math.floorMod(to, width)]
        - totals[start + Math.floorMod(from, width)];
  }
}
