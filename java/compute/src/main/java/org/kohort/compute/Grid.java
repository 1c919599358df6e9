package org.kohort.compute;

import java.util.Arrays;
import java.util.Locale;

/** The lattice of a map. Unit = row x columns + column; the nearest units are 1 apart. */
public record Grid(int columns, int rows, Lattice lattice, Wrap wrap) {
  /** The most units a grid may have. */
  public static final int MAX_UNITS = 1 << 26;

  public Grid {
    if (columns < 1 || rows < 1 || (long) columns * rows > MAX_UNITS) {
      throw new IllegalArgumentException(
          "a grid needs from 1 to " + MAX_UNITS + " units, not " + columns + "x" + rows);
    }
    if (lattice == Lattice.HEX && wrap == Wrap.TORUS && rows % 2 != 0) {
      throw new IllegalArgumentException(
          "a hexagonal torus needs an even number of rows, not " + rows);
    }
  }

  public static Grid hexagonal(int columns, int rows) {
    return new Grid(columns, rows, Lattice.HEX, Wrap.NONE);
  }

  public static Grid rectangular(int columns, int rows) {
    return new Grid(columns, rows, Lattice.RECT, Wrap.NONE);
  }

  public Grid wrapped(Wrap edges) {
    return new Grid(columns, rows, lattice, edges);
  }

  public int units() {
    return columns * rows;
  }

  public int column(int unit) {
    return unit % columns;
  }

  public int row(int unit) {
    return unit / columns;
  }

  /** How many half steps a row is shifted right: 1 for odd hexagonal rows, else 0. */
  public int shift(int row) {
    return lattice == Lattice.HEX ? row & 1 : 0;
  }

  /** A unit's horizontal position in the plane. */
  public double x(int unit) {
    return column(unit) + 0.5 * shift(row(unit));
  }

  /** A unit's vertical position in the plane. */
  public double y(int unit) {
    return row(unit) * Math.sqrt(squaredRowPitch());
  }

  /** A horizontal offset in half steps, measured the shorter way round. */
  public int halfSteps(int offset) {
    int direct = Math.abs(offset);
    return wrap == Wrap.NONE ? direct : Math.min(direct, 2 * columns - direct);
  }

  /** A vertical offset in rows, measured the shorter way round. */
  public int rowSteps(int offset) {
    int direct = Math.abs(offset);
    return wrap == Wrap.TORUS ? Math.min(direct, rows - direct) : direct;
  }

  /** The squared length of such a move. Exact, so that a radius of 1 holds all six neighbours. */
  public double squaredLength(int halfSteps, int rowSteps) {
    return 0.25 * halfSteps * halfSteps + squaredRowPitch() * rowSteps * rowSteps;
  }

  /** The squared distance between two units on the grid. */
  public double squaredDistance(int unit, int other) {
    int across = 2 * (column(unit) - column(other)) + shift(row(unit)) - shift(row(other));
    return squaredLength(halfSteps(across), rowSteps(row(unit) - row(other)));
  }

  /** Whether two different units touch; on a rectangular lattice, diagonals do. */
  public boolean areNeighbours(int unit, int other) {
    return unit != other && squaredDistance(unit, other) <= 2;
  }

  /** The units that touch this one, each once, in ascending order. */
  public int[] neighbours(int unit) {
    var found = new int[8];
    int count = 0;
    for (int down = -1; down <= 1; down++) {
      for (int across = -1; across <= 1; across++) {
        int other =
            Math.floorMod(row(unit) + down, rows) * columns
                + Math.floorMod(column(unit) + across, columns);
        if (areNeighbours(unit, other)) {
          found[count++] = other;
        }
      }
    }
    return Arrays.stream(found, 0, count).sorted().distinct().toArray();
  }

  private double squaredRowPitch() {
    return lattice == Lattice.HEX ? 0.75 : 1;
  }

  @Override
  public String toString() {
    String shape = wrap == Wrap.NONE ? lattice.name() : lattice + " " + wrap;
    return columns + "x" + rows + " " + shape.toLowerCase(Locale.ROOT);
  }
}
