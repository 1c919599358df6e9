package org.kohort.cpu;

import java.util.Arrays;

/**
 * Positions are a few leading components of the centred values, then the length of what is left. A
 * smooth map lies almost wholly in those components, so the bound is tight at a fraction of the
 * cost.
 */
final class ProjectedSpace implements Space {
  private static final int COMPONENTS = Math.max(32, Kernels.WIDTH);
  private static final int MIN_COLUMNS = 2 * COMPONENTS;

  /** Beyond this, the projection's rounding leaves too loose a bound. */
  private static final int MAX_COLUMNS = 1 << 15;

  /** With fewer units, projecting a row costs a large part of comparing it with them all. */
  private static final int MIN_UNITS = 8 * COMPONENTS;

  /** Rows are centred and projected so many at a time, while they are still in cache. */
  private static final int GROUP = 16;

  private final Weights weights;
  private final int columns;
  private final Basis basis;
  private final Panels directions;

  /** The error of a projection, as a share of the projected vector's length. */
  private final double error;

  ProjectedSpace(Weights weights) {
    this.weights = weights;
    columns = weights.columns();
    basis = new Basis(COMPONENTS, columns);
    directions = new Panels(COMPONENTS, columns);
    error = Math.sqrt(COMPONENTS) * Rounding.after(columns + 4);
  }

  static boolean suits(Weights weights) {
    return weights.units() >= MIN_UNITS
        && weights.columns() >= MIN_COLUMNS
        && weights.columns() <= MAX_COLUMNS;
  }

  @Override
  public int dimensions() {
    return COMPONENTS + 1;
  }

  @Override
  public double discount() {
    return 2.1 * error + 3 * Rounding.after(COMPONENTS + 8) + 2 * Rounding.ofSquaredLength(columns);
  }

  @Override
  public void placeUnits(
      Workers workers, float[] centre, float[][] positions, float[] squaredLengths) {
    basis.fit(weights, centre);
    for (int i = 0; i < COMPONENTS; i++) {
      directions.putDirection(i, basis.direction(i));
    }
    int groups = Math.ceilDiv(weights.units(), GROUP);
    workers.forEach(
        workers.count(),
        (_, share) -> {
          var projector = new Projector(centre);
          for (int group = (int) share; group < groups; group += workers.count()) {
            int end = Math.min(weights.units(), (group + 1) * GROUP);
            projector.project(weights.values(), group * GROUP, end, squaredLengths);
            for (int unit = group * GROUP; unit < end; unit++) {
              projector.placeUnit(unit % GROUP, positions[unit], squaredLengths[unit]);
            }
          }
        });
  }

  @Override
  public RowPlacer newRowPlacer(float[] centre) {
    var projector = new Projector(centre);
    return (rows, count, positions, squaredLengths) -> {
      for (int from = 0; from < count; from += GROUP) {
        int end = Math.min(count, from + GROUP);
        projector.project(rows, from, end, squaredLengths);
        for (int row = from; row < end; row++) {
          projector.placeRow(
              row - from, positions.values(), positions.at(row), squaredLengths[row]);
        }
      }
    };
  }

  /** Projects a group of vectors, then writes out the position of each. */
  private final class Projector {
    private final float[] centre;
    private final Points centred = Points.of(GROUP, columns);
    private final char[] wholeGroup = RowLists.counting(GROUP);
    private final Hits[] components = new Hits[COMPONENTS / Kernels.WIDTH];
    private final float[] residual = new float[Kernels.padded(columns)];

    Projector(float[] centre) {
      this.centre = centre;
      Arrays.setAll(components, _ -> Hits.always(GROUP));
    }

    void project(float[] values, int from, int to, float[] squaredLengths) {
      for (int i = from; i < to; i++) {
        squaredLengths[i] =
            Kernels.subtract(
                values, i * columns, centre, 0, columns, centred.values(), centred.at(i - from));
      }
      for (int panel = 0; panel < components.length; panel++) {
        components[panel].score(directions.panel(panel), centred, wholeGroup, 0, to - from);
      }
    }

    void placeRow(int member, float[] into, int at, float squaredLength) {
      copyComponents(member, into, at);
      double left = squaredLength;
      for (int i = at; i < at + COMPONENTS; i++) {
        left -= (double) into[i] * into[i];
      }
      into[at + COMPONENTS] = (float) Math.sqrt(Math.max(0, left) + 3 * error * squaredLength);
    }

    /** A unit's remainder can be near 0, where a difference of squares would be all rounding. */
    void placeUnit(int member, float[] position, float squaredLength) {
      copyComponents(member, position, 0);
      System.arraycopy(centred.values(), centred.at(member), residual, 0, columns);
      for (int i = 0; i < COMPONENTS; i++) {
        Basis.addMultiple(residual, -position[i], basis.direction(i));
      }
      double remainder = Math.sqrt(Kernels.dot(residual, residual)) * (1 + error);
      position[COMPONENTS] =
          (float) (remainder + Rounding.after(2 * COMPONENTS) * Math.sqrt(squaredLength));
    }

    private void copyComponents(int member, float[] into, int at) {
      int width = Kernels.WIDTH;
      for (int panel = 0; panel < components.length; panel++) {
        System.arraycopy(
            components[panel].scores(), member * width, into, at + panel * width, width);
      }
    }
  }
}
