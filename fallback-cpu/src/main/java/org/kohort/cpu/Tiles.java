package org.kohort.cpu;

import java.util.Arrays;

/** A codebook as its own search index: panels of nearby units, each inside a known ball. */
final class Tiles {
  private final Weights weights;
  private final Space space;
  private final float[] centre;
  private final float[][] positions;
  private final float[] squaredLengths;
  private final Panels units;
  private final Panels centres;
  private final float[] radii;
  private final float keptShare;
  private int[] order = {};

  Tiles(Weights weights, Space space, float[] centre) {
    this.weights = weights;
    this.space = space;
    this.centre = centre;
    positions = new float[weights.units()][Kernels.padded(space.dimensions())];
    squaredLengths = new float[weights.units()];
    units = new Panels(weights.units(), space.dimensions() + 1);
    centres = new Panels(capacity(), space.dimensions() + 1);
    radii = new float[Kernels.padded(capacity())];
    keptShare = (float) (1 - space.discount());
  }

  /** Indexes the weights as they now are. */
  void pack(Workers workers) {
    space.placeUnits(workers, centre, positions, squaredLengths);
    order = Duplicates.contenders(weights);
    Bisection.sort(order, positions, space.dimensions());
    Arrays.fill(radii, Float.NaN);
    workers.forEach(count(), (_, tile) -> packTile((int) tile));
    units.closeAfter(order.length);
    centres.closeAfter(count());
  }

  private void packTile(int tile) {
    int from = tile * Kernels.WIDTH;
    int to = Math.min(order.length, from + Kernels.WIDTH);
    var middle = new float[Kernels.padded(space.dimensions())];
    for (int i = from; i < to; i++) {
      units.putPosition(i, positions[order[i]], base(squaredLengths[order[i]]));
      Basis.addMultiple(middle, 1f / (to - from), positions[order[i]]);
    }
    float furthest = 0;
    for (int i = from; i < to; i++) {
      furthest =
          Math.max(
              furthest,
              Kernels.squaredDistance(positions[order[i]], 0, middle, 0, space.dimensions()));
    }
    radii[tile] = (float) Math.sqrt((furthest + Rounding.TINY) * (1 + 2 * space.discount()));
    var origin = new float[middle.length];
    centres.putPosition(
        tile, middle, base(Kernels.squaredDistance(middle, 0, origin, 0, space.dimensions())));
  }

  /** The base of a row, unit or tile centre: see {@link Space}. */
  private float base(float squaredLength) {
    return squaredLength * keptShare - Rounding.TINY;
  }

  /** The most tiles that there can be; there are fewer when many units are identical. */
  int capacity() {
    return Math.ceilDiv(weights.units(), Kernels.WIDTH);
  }

  int count() {
    return Math.ceilDiv(order.length, Kernels.WIDTH);
  }

  int unit(int tile, int place) {
    return order[tile * Kernels.WIDTH + place];
  }

  float[] unitPanel(int tile) {
    return units.panel(tile);
  }

  /** The centres of a panel's worth of tiles. */
  float[] centrePanel(int group) {
    return centres.panel(group);
  }

  /** By tile, how far its units' positions may be from its centre; NaN after the last. */
  float[] radii() {
    return radii;
  }

  Space space() {
    return space;
  }

  Space.RowPlacer newRowPlacer() {
    return space.newRowPlacer(centre);
  }

  /** Gives a block's rows their positions, each followed by its base. */
  void placeRows(Space.RowPlacer placer, Block block, Points into, float[] rowSquaredLengths) {
    placer.place(block.values(), block.count(), into, rowSquaredLengths);
    int last = space.dimensions();
    for (int row = 0; row < block.count(); row++) {
      into.values()[into.at(row) + last] = base(rowSquaredLengths[row]);
    }
  }
}
