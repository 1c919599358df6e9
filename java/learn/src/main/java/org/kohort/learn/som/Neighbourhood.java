package org.kohort.learn.som;

import org.kohort.compute.Grid;
import org.kohort.compute.Lattice;
import org.kohort.compute.Smoothing;

/** How much a row counts for a unit at grid distance g from its winner, under radius r. */
public enum Neighbourhood {
  /** exp(-g^2 / 2r^2), uncut. */
  GAUSSIAN,
  /** 1 where g is at most r. */
  BUBBLE,
  /** 1 within r columns and r rows, on a rectangular lattice. */
  SQUARE;

  void check(Grid grid) {
    if (this == SQUARE && grid.lattice() != Lattice.RECT) {
      throw new IllegalArgumentException("the square neighbourhood needs a rectangular lattice");
    }
  }

  /** This neighbourhood as the tables that a backend takes. */
  public Smoothing over(Grid grid, double radius) {
    return switch (this) {
      case GAUSSIAN -> gaussian(grid, radius);
      case BUBBLE ->
          runs(grid, (across, down) -> Math.sqrt(grid.squaredLength(across, down)) <= radius);
      case SQUARE -> runs(grid, (across, down) -> Math.max(0.5 * across, down) <= radius);
    };
  }

  private static Smoothing gaussian(Grid grid, double radius) {
    var across = new double[2 * grid.columns()];
    for (int offset = 0; offset < across.length; offset++) {
      across[offset] = bell(grid.squaredLength(grid.halfSteps(offset), 0), radius);
    }
    var down = new double[grid.rows()];
    for (int offset = 0; offset < down.length; offset++) {
      down[offset] = bell(grid.squaredLength(0, grid.rowSteps(offset)), radius);
    }
    return new Smoothing.Separable(across, down);
  }

  /** A subnormal weight becomes 0: it has too few digits to weigh a sum and its mass alike. */
  private static double bell(double squaredLength, double radius) {
    double weight = squaredLength == 0 ? 1 : StrictMath.exp(-squaredLength / (2 * radius * radius));
    return weight < Double.MIN_NORMAL ? 0 : weight;
  }

  private static Smoothing runs(Grid grid, Shape shape) {
    var reach = new int[grid.rows()];
    for (int offset = 0; offset < reach.length; offset++) {
      int outside = 0;
      while (outside < 2 * grid.columns() && shape.holds(outside, grid.rowSteps(offset))) {
        outside++;
      }
      reach[offset] = outside - 1;
    }
    return new Smoothing.Runs(reach);
  }

  private interface Shape {
    boolean holds(int halfSteps, int rowSteps);
  }
}
