package org.kohort.conformance;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.kohort.compute.Grid;
import org.kohort.conformance.Problem.Values;

/** Values on which float32 alone picks the wrong winners. */
@ParameterizedClass(name = "{0}")
@MethodSource(OnBackend.ALL_BUT_REFERENCE)
class HardValuesTest extends OnBackend {
  private static final Grid GRID = Grid.hexagonal(20, 15);
  private static final int ROWS = 300;

  private final Random random = new Random(2);
  private final Values noise = (_, _) -> random.nextGaussian();

  private void check(int columns, Values units, Values rows) {
    Problem.of(GRID, ROWS, columns, units, rows).assertAsReference(backend);
  }

  private void check(int columns, Values both) {
    check(columns, both, both);
  }

  private Values drawnFrom(int distinct, int columns) {
    float[] pool = Problem.table(distinct, columns, noise);
    return (i, k) -> pool[i % distinct * columns + k];
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 12})
  void smallIntegersTie(int columns) {
    check(columns, (_, _) -> random.nextInt(3));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 128, 150, 299})
  void duplicateUnits(int distinct) {
    Values units = drawnFrom(distinct, 6);
    check(6, units, noise);
    check(6, units);
  }

  @Test
  void runsOfDuplicateUnits() {
    Values pool = drawnFrom(GRID.units(), 5);
    check(5, (unit, k) -> pool.at((int) Math.sqrt(7 * unit), k), noise);
  }

  @Test
  void zerosOfEitherSign() {
    check(4, (_, _) -> random.nextBoolean() ? 0.0 : -0.0);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5, 100, 150})
  void unitsOneUlpApart(int clusters) {
    Values pool = drawnFrom(clusters, 9);
    Values nudged =
        (i, k) -> pool.at(i, k) + Math.ulp((float) pool.at(i, k)) * random.nextInt(-1, 2);
    check(9, nudged, noise);
    check(9, nudged);
  }

  @Test
  void unitsThatDifferOnlyInTheOrderOfTheirColumns() {
    Values pool = drawnFrom(1, 67);
    check(67, (unit, k) -> pool.at(0, (k * (1 + unit / 67) + unit) % 67), (row, _) -> 0.01 * row);
  }

  /** Many equal terms round the same way, so the error grows with their number, not its root. */
  @ParameterizedTest
  @ValueSource(ints = {16, 200})
  void roundingErrorsThatAddUp(int columns) {
    Values level = (i, _) -> i % 3 == 0 ? 1.3 + 1e-5 * i : -1e-3 * i;
    check(columns, level, (row, _) -> 1.3 + 1.03e-5 * row);
  }

  /**
   * Close to the worst case for a float32 dot product. The first column puts it just above a power
   * of two, and each later one adds just under half an ulp, which is lost: in favour of unit 1, and
   * against unit 2. So unit 2 seems the nearer, by up to two thirds of any valid bound.
   */
  @Test
  void everyRoundingGoesTheWrongWay() {
    double lost = 0.99 * 0x1p-15;
    for (int lead = 1; lead <= 16; lead++) {
      double[][] rivals = {{0.505, lost}, {0.505 + 1e-6 * lead, -lost}};
      Values units = (unit, k) -> unit == 1 || unit == 2 ? rivals[unit - 1][Math.min(k, 1)] : 0;
      Problem.of(GRID, 1, 256, units, (_, k) -> k == 0 ? 1024 : 1).assertAsReference(backend);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {100, 1e4, 1e6, -1e8})
  void farFromZero(double offset) {
    check(10, (_, _) -> offset + random.nextGaussian());
  }

  /** No choice of origin is near both. */
  @ParameterizedTest
  @ValueSource(doubles = {30, 300, 3000, 1e6})
  void twoClustersFarApart(double gap) {
    check(10, (i, _) -> i % 2 * gap + random.nextGaussian());
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e4, 1e9, 1e14, 1e16, 1e25})
  void rowsFarFromEveryUnit(double scale) {
    check(7, noise, (_, _) -> scale * random.nextGaussian());
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-44, 1e-38, 1e-23, 1e-21, 1e-19, 1e-13, 1e17, 1e18, 2e19, 1e30, 3.4e38})
  void squaresNearOrBeyondTheEndsOfFloat32(double scale) {
    check(5, (_, _) -> scale * random.nextDouble(-1, 1));
  }

  @Test
  void columnsOfVeryDifferentSizes() {
    check(8, (_, k) -> Math.pow(1e-5, k - 2) * random.nextInt(4));
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e6, 1e19, -3e38})
  void aFewOutliers(double outlier) {
    Values spiked = (i, k) -> i % 97 == 5 && k == 2 ? outlier : random.nextGaussian();
    check(4, spiked, noise);
    check(4, noise, spiked);
    check(4, spiked);
  }
}
