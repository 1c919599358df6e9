package org.kohort.conformance;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import org.kohort.compute.Grid;

/** Sizes on either side of the edges of vectors, tiles, blocks and batches. */
@ParameterizedClass(name = "{0}")
@MethodSource(OnBackend.ALL_BUT_REFERENCE)
class SizesTest extends OnBackend {
  private static final int[] EDGES = {
    1, 2, 3, 4, 5, 7, 8, 9, 11, 12, 13, 15, 16, 17, 23, 24, 25, 31, 32, 33, 47, 48, 49, 63, 64, 65,
    127, 128, 129, 255, 256, 257
  };

  private final Random random = new Random(1);

  private void check(Grid grid, int rows, int columns) {
    Problem.of(grid, rows, columns, (_, _) -> random.nextGaussian()).assertAsReference(backend);
  }

  @Test
  void oneOfEverything() {
    check(Grid.rectangular(1, 1), 1, 1);
  }

  @Test
  void rows() {
    for (int rows : EDGES) {
      check(Grid.hexagonal(7, 5), rows, 3);
    }
  }

  @Test
  void units() {
    for (int units : EDGES) {
      check(Grid.rectangular(units, 1), 150, 5);
      check(Grid.hexagonal(1, units), 40, 1);
    }
  }

  @Test
  void columns() {
    for (int columns : EDGES) {
      check(Grid.hexagonal(13, 11), 70, columns);
    }
  }

  @Test
  void manyRows() {
    for (int rows : new int[] {8191, 8192, 8193, 40_001}) {
      check(Grid.rectangular(5, 4), rows, 2);
    }
  }

  @Test
  void manyUnits() {
    check(Grid.hexagonal(70, 61), 300, 6);
  }

  @Test
  void veryWideRowsOnATinyMap() {
    check(Grid.rectangular(3, 2), 120, 20_001);
  }
}
