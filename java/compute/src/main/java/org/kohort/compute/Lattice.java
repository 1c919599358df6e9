package org.kohort.compute;

/** How units are arranged. */
public enum Lattice {
  /** Six neighbours; odd rows are shifted right by half a unit. */
  HEX,
  /** Eight neighbours, diagonals included. */
  RECT
}
