package org.kohort.gpu;

import java.lang.foreign.MemorySegment;
import org.kohort.compute.FixedPoint;
import org.kohort.compute.Handle;
import org.kohort.compute.Tally;
import org.kohort.gpu.Device.Buffer;

/** A feed's fixed-point sums, which every pass over its rows reuses. */
final class GpuTally implements Tally {
  /** Enough entries that loads and atomics coalesce, and few enough to leave no thread idle. */
  private static final int WIDEST_STRIP = 64;

  /** Longer segments need fewer atomics, so they are as long as keeps every processor busy. */
  private static final int BLOCKS_PER_PROCESSOR = 2;

  private static final int SHORTEST_SEGMENT = 512;

  private final Handle feed;
  private final Memory memory;
  private final long size;
  private final Buffer sums;
  private final Buffer scales;

  GpuTally(Handle feed, Memory memory, int units, FixedPoint fixedPoint) {
    this.feed = feed;
    this.memory = memory;
    int columns = fixedPoint.scales().length;
    size = units * (columns + 1L);
    sums = memory.allocate(size, Long.BYTES);
    scales = memory.allocate(columns, Double.BYTES);
    Copies.toDevice(MemorySegment.ofArray(fixedPoint.scales()), scales);
  }

  Buffer sums() {
    feed.requireOpen();
    return sums;
  }

  Buffer scales() {
    return scales;
  }

  void add(Batch batch, Buffer winners) {
    Matrix rows = batch.rows();
    int entries = rows.columns() + 1;
    int strips = Math.ceilDiv(entries, WIDEST_STRIP);
    long wantedBlocks = (long) BLOCKS_PER_PROCESSOR * memory.device().processors();
    int segment =
        Math.clamp(
            Math.ceilDiv((long) batch.count() * strips, wantedBlocks),
            SHORTEST_SEGMENT,
            Layout.MAX_SEGMENT);
    memory
        .device()
        .launch(
            Kernel.ADD_ROWS,
            Math.ceilDiv(batch.count(), segment) * strips,
            rows.values(),
            batch.first(),
            batch.count(),
            rows.columns(),
            rows.pitch(),
            segment,
            Math.ceilDiv(entries, strips),
            winners,
            scales,
            sums);
  }

  @Override
  public long[] read() {
    var all = new long[Math.toIntExact(size)];
    Copies.toHost(sums(), MemorySegment.ofArray(all));
    return all;
  }

  void free() {
    memory.close();
  }
}
