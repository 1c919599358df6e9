package org.kohort.gpu;

import java.lang.foreign.MemorySegment;
import org.kohort.compute.FixedPoint;
import org.kohort.compute.Handle;
import org.kohort.compute.Tally;
import org.kohort.gpu.Device.Buffer;

/** A feed's fixed-point sums, which every pass over its rows reuses. */
final class GpuTally implements Tally {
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
    long entries = batch.count() * (rows.columns() + 1L);
    memory
        .device()
        .launchThreads(
            Kernel.ADD_ROWS,
            entries,
            rows.values(),
            batch.first(),
            batch.count(),
            rows.columns(),
            rows.pitch(),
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
