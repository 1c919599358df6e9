package org.kohort.learn.som;

import org.kohort.compute.Grid;

/** Where a self-organizing map's recipe starts. */
public final class Som {
  private Som() {}

  /** Batch training, with the map's size chosen from the data. */
  public static BatchSom batch() {
    return new BatchSom(new SomOptions());
  }

  /** Batch training on the given grid. */
  public static BatchSom batch(Grid grid) {
    return batch().size(grid.columns(), grid.rows()).lattice(grid.lattice()).wrap(grid.wrap());
  }
}
