package org.kohort.cpu;

/**
 * What a search cost.
 *
 * @param visits how often a row was scored against a tile
 * @param offers how often a unit passed the filter and had its distance measured
 */
record Effort(long visits, long offers) {
  // Rough costs in cycles, where a column of a visit takes one.
  private static final int VISIT = 8;
  private static final int OFFER = 60;
  private static final int COLUMNS_OFFERED_IN_A_CYCLE = 5;

  /**
   * Whether the same visits with all columns, and so with about one offer a row, would cost more.
   */
  boolean beatsFullWidth(int rows, Tiles projected, int columns) {
    int dimensions = projected.space().dimensions();
    long centreVisits = (long) rows * Math.ceilDiv(projected.count(), Kernels.WIDTH);
    long projecting = rows * (VISIT + (long) columns) * Math.ceilDiv(dimensions - 1, Kernels.WIDTH);
    long offering = (offers - rows) * (OFFER + columns / COLUMNS_OFFERED_IN_A_CYCLE);
    return projecting + offering < (centreVisits + visits) * (columns - dimensions);
  }
}
