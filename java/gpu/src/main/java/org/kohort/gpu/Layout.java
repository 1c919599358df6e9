package org.kohort.gpu;

/** The sizes that the kernels define. */
final class Layout {
  static final int QUAD = 4;
  static final int TILE = 128;
  static final int DEPTH = 8;
  static final int MAX_SEGMENT = 8192;
  static final int WINDOW = 8;
  static final long SHORTLIST_BYTES = 72;
  static final long RESCAN_BYTES = 8;
  static final long QUEUE_SIZES_BYTES = 8;
  static final long PODIUM_BYTES = 24;
  static final long COPIES_BYTES = 12;

  private Layout() {}

  static int tiles(int count) {
    return Math.ceilDiv(count, TILE);
  }
}
