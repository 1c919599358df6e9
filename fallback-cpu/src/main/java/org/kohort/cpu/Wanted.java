package org.kohort.cpu;

/** What a search must find for each row. */
enum Wanted {
  /** The nearest unit alone. */
  BEST,
  /** The two nearest units, and the distance to the first. */
  BEST_TWO
}
