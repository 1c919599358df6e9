package org.kohort.compute;

/** Per-unit sums resident on a backend, valid until their feed tallies again or closes. */
public interface Tally {
  /**
   * Copies the sums to the host. Each unit has {@code columns + 1} entries: the fixed-point sums of
   * its rows, then their count. Tallies of the same {@link FixedPoint} merge by addition.
   */
  long[] read();
}
