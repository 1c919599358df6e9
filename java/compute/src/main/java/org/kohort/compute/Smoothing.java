package org.kohort.compute;

/**
 * One epoch's neighbourhood as tables made on the host, so that no backend evaluates a function of
 * its own. Sums and counts are smoothed alike.
 *
 * <p>Tables are indexed by offsets on the unwrapped grid, with wrapping already in their entries:
 * rows apart, {@code |row - sourceRow|}, and half steps apart, {@code |2 * column + shift(row) - 2
 * * sourceColumn - shift(sourceRow)|}, with {@link Grid#shift}.
 */
public sealed interface Smoothing {
  /**
   * A product of weights across and down. With the tally converted to float64, each sum below
   * starts at zero and takes one fused multiply-add for each source, in ascending order:
   *
   * <pre>
   * line[shift][sourceRow][column] = sum over sourceColumn of across[half steps] * tally
   * smoothed[row][column] = sum over sourceRow of down[rows apart] * line[shift(row)]
   * </pre>
   *
   * A zero weight may be skipped.
   *
   * @param across a weight for each of {@code 2 * grid.columns()} half-step offsets
   * @param down a weight for each of {@code grid.rows()} row offsets
   */
  record Separable(double[] across, double[] down) implements Smoothing {}

  /**
   * Weight 1 on one run of units in each row and 0 elsewhere, summed exactly as integers and then
   * converted to float64.
   *
   * @param reach for each of {@code grid.rows()} row offsets, the most half steps at which a unit
   *     is inside, or -1 if none is. Half steps count the shorter way round ({@link
   *     Grid#halfSteps}), and each unit counts once.
   */
  record Runs(int[] reach) implements Smoothing {}
}
