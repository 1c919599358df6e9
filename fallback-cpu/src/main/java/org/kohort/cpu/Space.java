package org.kohort.cpu;

/**
 * Where the filter works. Each row and unit has a position and a base, such that the two bases less
 * twice the positions' dot product, as the kernels round it, never exceeds their squared distance.
 */
interface Space {
  /** Gives a block's rows their positions, in scratch space of its own. */
  interface RowPlacer {
    /** Writes each row's position, and its squared distance from the centre. */
    void place(float[] rows, int count, Points positions, float[] squaredLengths);
  }

  /** The coordinates of a position. */
  int dimensions();

  /**
   * A base is the squared distance from the centre less this share, which pays for all rounding.
   */
  double discount();

  /** Takes in the present weights, then writes each unit's position and squared length. */
  void placeUnits(Workers workers, float[] centre, float[][] positions, float[] squaredLengths);

  RowPlacer newRowPlacer(float[] centre);
}
