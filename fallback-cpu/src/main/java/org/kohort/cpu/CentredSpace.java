package org.kohort.cpu;

/** Positions are the values less the {@link Centre}, near which the expanded square loses least. */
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
    subtract(weights.values(), weights.units(), centre, positions, squaredLengths);
  }

  @Override
  public RowPlacer newRowPlacer(float[] centre) {
    return (rows, count, positions, squaredLengths) ->
        subtract(rows, count, centre, positions, squaredLengths);
  }

  void subtract(float[] values, int count, float[] centre, float[][] into, float[] squaredLengths) {
    int columns = weights.columns();
    for (int i = 0; i < count; i++) {
      squaredLengths[i] = Kernels.subtract(values, i * columns, centre, 0, columns, into[i]);
    }
  }
}
