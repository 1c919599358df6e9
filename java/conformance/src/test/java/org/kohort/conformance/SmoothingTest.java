package org.kohort.conformance;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.kohort.compute.Grid;
import org.kohort.compute.Lattice;
import org.kohort.compute.Smoothing;
import org.kohort.compute.Wrap;
import org.kohort.conformance.Problem.Epoch;

/** Both kinds of smoothing on every lattice and wrap. */
@ParameterizedClass(name = "{0}")
@MethodSource(OnBackend.ALL_BUT_REFERENCE)
class SmoothingTest extends OnBackend {
  private final Random random = new Random(3);

  static List<Grid> grids() {
    var grids = new ArrayList<Grid>();
    for (int[] size : new int[][] {{1, 2}, {2, 2}, {9, 1}, {7, 6}, {6, 9}}) {
      for (Lattice lattice : Lattice.values()) {
        for (Wrap wrap : Wrap.values()) {
          if (lattice == Lattice.RECT || wrap != Wrap.TORUS || size[1] % 2 == 0) {
            grids.add(new Grid(size[0], size[1], lattice, wrap));
          }
        }
      }
    }
    return grids;
  }

  private Problem problem(Grid grid) {
    return Problem.of(grid, 60, 3, (_, _) -> random.nextGaussian());
  }

  private void checkEach(Grid grid, Stream<Smoothing> smoothings) {
    smoothings.forEach(
        each -> problem(grid).assertAsReference(backend, List.of(new Epoch(each, 1))));
  }

  @ParameterizedTest
  @MethodSource("grids")
  void separable(Grid grid) {
    Smoothing uneven =
        Smoothings.separable(
            grid, _ -> random.nextInt(3) * random.nextDouble(), _ -> random.nextDouble());
    checkEach(
        grid,
        Stream.concat(
            Stream.of(uneven),
            DoubleStream.of(0.1, 1.5, 1e6).mapToObj(radius -> Smoothings.gaussian(grid, radius))));
  }

  @ParameterizedTest
  @MethodSource("grids")
  void runsOfEveryReach(Grid grid) {
    checkEach(
        grid,
        IntStream.rangeClosed(-1, 2 * grid.columns() + 1)
            .mapToObj(reach -> Smoothings.runs(grid, rows -> Math.max(-1, reach - rows))));
  }

  /** A term underflows to -0, and the zero weight that comes after it makes the sum +0 again. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void aSumThatUnderflowsHasTheReferencesSign(int rowsApart) {
    Grid grid = Grid.rectangular(2, 12);
    Smoothing smoothing =
        Smoothings.separable(
            grid,
            steps -> steps == 0 ? 1 : 0x1p-600,
            rows -> rows == 0 ? 1 : rows == rowsApart ? 0x1p-600 : 0);
    int far = 2 * rowsApart + 1;
    Problem.of(grid, 2, 2, (unit, k) -> k == 0 ? unit : -1, (row, k) -> k == 0 ? far * row : -row)
        .assertAsReference(backend, List.of(new Epoch(smoothing, 1)));
  }

  @Test
  void ratesOverSeveralEpochs() {
    Grid grid = Grid.hexagonal(9, 8);
    List<Epoch> epochs =
        DoubleStream.of(0.3, 0, 1, 1e-9, 0.999, 0.5)
            .mapToObj(rate -> new Epoch(Smoothings.gaussian(grid, 2 - rate), rate))
            .toList();
    problem(grid).assertAsReference(backend, epochs);
  }

  @Test
  void aCollapsedMapOpensAgain() {
    Grid grid = Grid.rectangular(17, 16);
    List<Epoch> epochs =
        Stream.of(
                Smoothings.runs(grid, _ -> Integer.MAX_VALUE),
                Smoothings.runs(grid, rows -> 8 - 2 * Math.min(rows, 4)),
                Smoothings.gaussian(grid, 3000),
                Smoothings.gaussian(grid, 4),
                Smoothings.none(grid))
            .map(smoothing -> new Epoch(smoothing, 1))
            .toList();
    problem(grid).assertAsReference(backend, epochs);
  }
}
