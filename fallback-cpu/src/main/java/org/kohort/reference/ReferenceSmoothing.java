package org.kohort.reference;

import org.kohort.compute.Grid;
import org.kohort.compute.Smoothing;

/** Smooths one value a unit, step for step as {@link Smoothing} defines it. */
final class ReferenceSmoothing {
  private ReferenceSmoothing() {}

  static double[] apply(Smoothing smoothing, Grid grid, long[] values) {
    return switch (smoothing) {
      case Smoothing.Separable(double[] across, double[] down) ->
          separable(across, down, grid, values);
      case Smoothing.Runs(int[] reach) -> runs(reach, grid, values);
    };
  }

  private static double[] separable(double[] across, double[] down, Grid grid, long[] values) {
    var lines = new double[2][grid.units()];
    for (int shift = 0; shift < 2; shift++) {
      for (int unit = 0; unit < grid.units(); unit++) {
        int row = grid.row(unit);
        for (int source = 0; source < grid.columns(); source++) {
          int halfSteps = Math.abs(2 * (grid.column(unit) - source) + shift - grid.shift(row));
          double value = (double) values[row * grid.columns() + source];
          lines[shift][unit] = Math.fma(across[halfSteps], value, lines[shift][unit]);
        }
      }
    }
    var smoothed = new double[grid.units()];
    for (int unit = 0; unit < grid.units(); unit++) {
      int row = grid.row(unit);
      for (int source = 0; source < grid.rows(); source++) {
        double value = lines[grid.shift(row)][source * grid.columns() + grid.column(unit)];
        smoothed[unit] = Math.fma(down[Math.abs(row - source)], value, smoothed[unit]);
      }
    }
    return smoothed;
  }

  private static double[] runs(int[] reach, Grid grid, long[] values) {
    var smoothed = new double[grid.units()];
    for (int unit = 0; unit < grid.units(); unit++) {
      long sum = 0;
      for (int source = 0; source < grid.units(); source++) {
        int halfSteps = grid.halfSteps((int) (2 * (grid.x(unit) - grid.x(source))));
        if (halfSteps <= reach[Math.abs(grid.row(unit) - grid.row(source))]) {
          sum += values[source];
        }
      }
      smoothed[unit] = (double) sum;
    }
    return smoothed;
  }
}
