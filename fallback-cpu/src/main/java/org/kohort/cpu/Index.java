package org.kohort.cpu;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kohort.compute.Centre;
import org.kohort.compute.Rows;

/** A codebook's tiles for one feed, in the smallest space that filters its rows well. */
final class Index {
  private static final int PROBE_ROWS = 32;

  private final Weights weights;
  private final Rows rows;
  private final float[] centre;
  private final Workers workers;
  private final List<Space> spaces = new ArrayList<>();
  private final @Nullable Tiles[] tiles;
  private @Nullable Tiles chosen;
  private long packedAfter;
  private @Nullable Block probe;

  Index(Weights weights, Rows rows, Workers workers) {
    this.rows = rows;
    centre = Centre.of(rows, Kernels.padded(rows.columns()));
    this.weights = weights;
    this.workers = workers;
    if (ProjectedSpace.suits(weights)) {
      spaces.add(new ProjectedSpace(weights));
    }
    spaces.add(new CentredSpace(weights));
    tiles = new Tiles[spaces.size()];
  }

  /** The tiles of the weights as they are after so many moves. */
  Tiles tiles(long moves) {
    if (moves != packedAfter) {
      chosen = null;
      packedAfter = moves;
    }
    for (int i = 0; chosen == null; i++) {
      Tiles packed = pack(i);
      if (i == spaces.size() - 1 || paysOff(packed)) {
        chosen = packed;
      }
    }
    return chosen;
  }

  private Tiles pack(int space) {
    Tiles packed = tiles[space];
    if (packed == null) {
      packed = new Tiles(weights, spaces.get(space), centre);
      tiles[space] = packed;
    }
    packed.pack(workers);
    return packed;
  }

  private boolean paysOff(Tiles projected) {
    if (probe == null) {
      probe = new Block(weights, PROBE_ROWS);
    }
    int count = (int) Math.min(PROBE_ROWS, rows.count());
    probe.read(rows, (rows.count() - count) / 2, count);
    return probe
        .searchThrough(projected, Wanted.BEST)
        .beatsFullWidth(count, projected, weights.columns());
  }
}
