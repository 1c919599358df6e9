package org.kohort.compute;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridTest {
  @Test
  void oddHexagonalRowsAreShiftedRight() {
    Grid grid = Grid.hexagonal(4, 3);
    assertEquals(2, grid.x(2));
    assertEquals(2.5, grid.x(6));
    assertEquals(Math.sqrt(3), grid.y(10), 1e-15);
    assertEquals(2, Grid.rectangular(4, 3).x(6));
    assertEquals(2, Grid.rectangular(4, 3).y(10));
  }

  @Test
  void everyUnitOfAHexagonalTorusHasSixNeighboursAtExactlyOne() {
    Grid grid = Grid.hexagonal(6, 4).wrapped(Wrap.TORUS);
    for (int unit = 0; unit < grid.units(); unit++) {
      assertEquals(6, grid.neighbours(unit).length);
      for (int other : grid.neighbours(unit)) {
        assertEquals(1, grid.squaredDistance(unit, other));
      }
    }
  }

  @Test
  void aCornerGainsNeighboursAsEdgesJoin() {
    Grid grid = Grid.rectangular(4, 3);
    assertArrayEquals(new int[] {1, 4, 5}, grid.neighbours(0));
    assertArrayEquals(new int[] {1, 3, 4, 5, 7}, grid.wrapped(Wrap.CYLINDER).neighbours(0));
    assertArrayEquals(new int[] {1, 3, 4, 5, 7, 8, 9, 11}, grid.wrapped(Wrap.TORUS).neighbours(0));
  }

  @Test
  void distancesAreThoseToTheNearestCopyInThePlane() {
    for (Grid grid : smallGrids()) {
      for (int unit = 0; unit < grid.units(); unit++) {
        for (int other = 0; other < grid.units(); other++) {
          assertEquals(
              toNearestCopy(grid, unit, other),
              grid.squaredDistance(unit, other),
              1e-12,
              grid::toString);
        }
      }
    }
  }

  @Test
  void neighboursAreListedOnceEachEvenWhereAWrapMeetsItself() {
    for (Grid grid : smallGrids()) {
      double reach = grid.lattice() == Lattice.HEX ? 1.01 : 2.01;
      for (int i = 0; i < grid.units(); i++) {
        int unit = i;
        int[] expected =
            IntStream.range(0, grid.units())
                .filter(other -> other != unit && toNearestCopy(grid, unit, other) < reach)
                .toArray();
        assertArrayEquals(expected, grid.neighbours(unit), grid::toString);
      }
    }
  }

  @Test
  void aHexagonalTorusNeedsAnEvenNumberOfRows() {
    var refusal =
        assertThrows(
            IllegalArgumentException.class, () -> Grid.hexagonal(6, 5).wrapped(Wrap.TORUS));
    assertEquals("a hexagonal torus needs an even number of rows, not 5", refusal.getMessage());
  }

  @ParameterizedTest
  @CsvSource({"0, 3", "3, 0", "-2, -2", "65536, 65536", "8193, 8192"})
  void impossibleSizesAreRefused(int columns, int rows) {
    assertThrows(IllegalArgumentException.class, () -> Grid.rectangular(columns, rows));
  }

  private static double toNearestCopy(Grid grid, int unit, int other) {
    double width = grid.wrap() == Wrap.NONE ? 0 : grid.columns();
    double pitch = grid.lattice() == Lattice.HEX ? Math.sqrt(3) / 2 : 1;
    double height = grid.wrap() == Wrap.TORUS ? grid.rows() * pitch : 0;
    double nearest = Double.POSITIVE_INFINITY;
    for (int across = -1; across <= 1; across++) {
      for (int down = -1; down <= 1; down++) {
        double dx = grid.x(unit) - grid.x(other) + across * width;
        double dy = grid.y(unit) - grid.y(other) + down * height;
        nearest = Math.min(nearest, dx * dx + dy * dy);
      }
    }
    return nearest;
  }

  private static List<Grid> smallGrids() {
    var grids = new ArrayList<Grid>();
    for (int columns = 1; columns <= 6; columns++) {
      for (int rows = 1; rows <= 6; rows++) {
        for (Wrap wrap : Wrap.values()) {
          grids.add(new Grid(columns, rows, Lattice.RECT, wrap));
          if (wrap != Wrap.TORUS || rows % 2 == 0) {
            grids.add(new Grid(columns, rows, Lattice.HEX, wrap));
          }
        }
      }
    }
    return grids;
  }
}
