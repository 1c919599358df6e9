package org.kohort.gpu;

import java.util.Locale;

/** The portable kernels. Each is described at the head of its file in kernels/. */
public enum Kernel {
  FIND_CENTRE,
  PACK_UNITS,
  FILTER,
  SETTLE,
  RESCAN,
  CENTRE_SLICES,
  MULTIPLY_SLICES,
  JOIN_SLICES,
  RANK_INTERVALS,
  MEASURE_PAIRS,
  MEASURE_WINNERS,
  ADD_ROWS,
  SMOOTH_ACROSS,
  SMOOTH_DOWN,
  RUNNING_TOTALS,
  SMOOTH_RUNS,
  MOVE_TO_MEAN;

  /** The name of the function, and of its file. */
  public String entry() {
    return name().toLowerCase(Locale.ROOT);
  }
}
