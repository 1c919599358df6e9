package org.kohort.cpu;

/** Positions are the values less the rows' centre, near which the expanded square loses least. */
record CentredSpace(Weights weights) implements Space {
  @Override
  public int dimensions() {
    return weights.columns();
  }

  @Override
  public double discount() {
    int columns = weights.columns();
    return 2 * Rounding.after(columns + 6) + 2 * Rounding.ofSquaredLength(columns);
  }

  @Override
  public void placeUnits(
      Workers workers, float[] centre, float[][] positions, float[] squaredLengths) {
    int columns = weights.columns();
    for (int unit = 0; unit < weights.units(); unit++) {
      squaredLengths[unit] =
          Kernels.subtract(
              weights.values(), unit * columns, centre, 0, columns, positions[unit], 0);
    }
  }

  @Override
  public RowPlacer newRowPlacer(float[] centre) {
    int columns = weights.columns();
    return (rows, count, positions, squaredLengths) -> {
      for (int row = 0; row < count; row++) {
        squaredLengths[row] =
            Kernels.subtract(
                rows, row * columns, centre, 0, columns, positions.values(), positions.at(row));
      }
    };
  }
}
