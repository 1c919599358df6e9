package org.kohort.io;

/** A column of a file, as its first rows show it. */
record Column(String name, Kind kind) {
  enum Kind {
    NUMBERS,
    TEXT,
    EMPTY,
    /** The unnamed first column that pandas and R write. */
    ROW_NAMES
  }
}
