package org.kohort.compute;

import java.util.function.LongConsumer;

/** Rows bound to units. It privately owns residency, batching and pruning. */
public interface Feed extends AutoCloseable {
  /** Finds the two nearest units of {@code count} rows from {@code firstRow} on. */
  Winners match(long firstRow, int count);

  /**
   * Adds every row to its nearest unit, in the fixed-point form of {@link FixedPoint#of}.
   *
   * @param progress told now and then, on the calling thread, how many rows are done
   */
  Tally tally(LongConsumer progress);

  @Override
  void close();
}
