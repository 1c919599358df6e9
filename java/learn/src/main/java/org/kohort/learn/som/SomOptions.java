package org.kohort.learn.som;

import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import org.kohort.compute.Grid;
import org.kohort.compute.Lattice;
import org.kohort.compute.Wrap;
import org.kohort.learn.Decay;
import org.kohort.learn.Scale;
import org.kohort.learn.Schedule;

/** What the user set, and every default. Null stands for a value chosen from the data. */
final class SomOptions {
  private static final double UNITS_PER_ROOT_ROW = 5;
  private static final int MAX_DEFAULT_UNITS = 10_000;
  private static final double MAX_ASPECT = 2;
  private static final double FINAL_GAUSSIAN_RADIUS = 0.7;
  private static final int MIN_EPOCHS = 20;
  private static final int MAX_EPOCHS = 50;

  /** Only its columns and rows count. */
  @Nullable Grid size;

  Lattice lattice = Lattice.HEX;
  Wrap wrap = Wrap.NONE;
  Neighbourhood neighbourhood = Neighbourhood.GAUSSIAN;
  @Nullable Schedule radius;
  Schedule rate = Schedule.between(1, 1);
  Decay decay = Decay.LINEAR;
  @Nullable Integer epochs;
  Start start = Start.PCA;
  Scale scale = Scale.STANDARD;
  long seed = 1;

  SomOptions copy() {
    var copy = new SomOptions();
    copy.size = size;
    copy.lattice = lattice;
    copy.wrap = wrap;
    copy.neighbourhood = neighbourhood;
    copy.radius = radius;
    copy.rate = rate;
    copy.decay = decay;
    copy.epochs = epochs;
    copy.start = start;
    copy.scale = scale;
    copy.seed = seed;
    return copy;
  }

  /** The grid as set, or about 5 sqrt(rows) units in the proportions of the data's main plane. */
  Grid grid(long rows, DoubleSupplier planeAspect) {
    if (size != null) {
      return new Grid(size.columns(), size.rows(), lattice, wrap);
    }
    if (start instanceof Start.Given) {
      throw new IllegalArgumentException("a given starting codebook needs the grid's size too");
    }
    double units = Math.min(UNITS_PER_ROOT_ROW * Math.sqrt((double) rows), MAX_DEFAULT_UNITS);
    double aspect = Math.min(planeAspect.getAsDouble(), MAX_ASPECT);
    int height = Math.max(2, (int) Math.round(Math.sqrt(units / aspect)));
    if (lattice == Lattice.HEX && wrap == Wrap.TORUS) {
      height += height % 2;
    }
    return new Grid(Math.max(2, (int) Math.round(units / height)), height, lattice, wrap);
  }

  /** Settles the schedule for a grid, refusing one that cannot be followed. */
  SomSettings settings(Grid grid, long rows) {
    Schedule radii = radius != null ? radius : defaultRadius(grid);
    int count = epochs != null ? epochs : defaultEpochs(radii, grid, rows);
    radii.check("radius", decay, count);
    rate.check("rate", decay, count);
    neighbourhood.check(grid);
    return new SomSettings(neighbourhood, radii, rate, decay, count, start.label(), seed);
  }

  /**
   * An unordered start needs a wider first radius, and so does a neighbourhood without tails, which
   * below a radius of 1 would hold the winner alone.
   */
  private Schedule defaultRadius(Grid grid) {
    boolean gaussian = neighbourhood == Neighbourhood.GAUSSIAN;
    boolean ordered =
        start instanceof Start.Given || (start.equals(Start.PCA) && wrap == Wrap.NONE);
    double first = (ordered && gaussian ? 0.25 : 0.5) * longerSide(grid);
    double last = gaussian ? FINAL_GAUSSIAN_RADIUS : 1;
    return Schedule.between(Math.max(first, last), last);
  }

  /** A joined side counts half: a bubble that reaches round it makes its units equal for good. */
  private static double longerSide(Grid grid) {
    return Math.max(
        grid.wrap() == Wrap.NONE ? grid.columns() : grid.columns() / 2.0,
        grid.wrap() == Wrap.TORUS ? grid.rows() / 2.0 : grid.rows());
  }

  /** With few rows to a unit the means are noisy, and the map needs more epochs to settle. */
  private int defaultEpochs(Schedule radii, Grid grid, long rows) {
    if (radii instanceof Schedule.Listed listed) {
      return listed.values().size();
    }
    if (rate instanceof Schedule.Listed listed) {
      return listed.values().size();
    }
    return Math.clamp(Math.ceilDiv(400L * grid.units(), rows), MIN_EPOCHS, MAX_EPOCHS);
  }
}
