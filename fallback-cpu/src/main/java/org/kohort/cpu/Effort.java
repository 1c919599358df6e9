package org.kohort.cpu;

/**
 * What a search cost.
 *
 * @param visits how often a row was scored against a tile
 * @param offers how often a unit passed the filter and had its distance measured
 */
record Effort(long visits, long offers) {
  /** A lone distance waits on memory, and costs as much as this many units in a panel. */
  private static final int UNITS_PER_OFFER = 4;

  /** Whether making the same visits with all columns, and so with few offers, would cost more. */
  boolean beatsFullWidth(Space space, Weights weights) {
    double saved = 1 - (double) space.dimensions() / weights.columns();
    return offers * UNITS_PER_OFFER < visits * Kernels.WIDTH * saved;
  }
}
