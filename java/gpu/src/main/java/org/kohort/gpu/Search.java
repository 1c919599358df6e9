package org.kohort.gpu;

import java.lang.foreign.MemorySegment;
import org.kohort.compute.Winners;
import org.kohort.gpu.Device.Buffer;

/** Finds exact winners on the device, a batch at a time: filter, then settle and rescan. */
final class Search {
  /** About a fifth of a second: progress stays live, and a display's watchdog stays quiet. */
  private static final long WEIGHTS_PER_PROCESSOR_PER_LAUNCH = 1 << 28;

  /** A processor runs two blocks at once; many such waves make the ragged last one cheap. */
  private static final int BLOCKS_PER_WAVE = 2;

  private static final int MAX_WAVES = 32;

  private final Device device;
  private final Panel panel;
  private final int batchRows;
  private final Buffer queued;
  private final Buffer shortlists;
  private final Buffer rescans;
  private final Buffer best;
  private final Buffer second;
  private final Buffer distance;

  Search(Memory memory, Panel panel, long rows) {
    this.panel = panel;
    device = memory.device();
    long weightsPerWave = (long) BLOCKS_PER_WAVE * panel.units * panel.weights.pitch();
    int waves = Math.clamp(WEIGHTS_PER_PROCESSOR_PER_LAUNCH / weightsPerWave, 1, MAX_WAVES);
    batchRows = Math.clamp(rows, 1, waves * BLOCKS_PER_WAVE * device.processors() * Layout.TILE);
    queued = memory.allocate(1, Layout.QUEUE_SIZES_BYTES);
    shortlists = memory.allocate(batchRows, Layout.SHORTLIST_BYTES);
    rescans = memory.allocate(batchRows, Layout.RESCAN_BYTES);
    best = memory.allocate(batchRows, Integer.BYTES);
    second = memory.allocate(batchRows, Integer.BYTES);
    distance = memory.allocate(batchRows, Double.BYTES);
  }

  /** The most rows that a batch may have. */
  int batchRows() {
    return batchRows;
  }

  /** Each row's nearest unit, left on the device until the next search. */
  Buffer findBest(Batch batch) {
    run(batch, 1);
    return best;
  }

  /** Copies each row's two nearest units to the host, from entry {@code at} on. */
  void findBestTwo(Batch batch, Winners into, int at) {
    run(batch, 2);
    copyOut(best, MemorySegment.ofArray(into.best()), Integer.BYTES, at, batch);
    copyOut(second, MemorySegment.ofArray(into.second()), Integer.BYTES, at, batch);
    copyOut(distance, MemorySegment.ofArray(into.squaredDistance()), Double.BYTES, at, batch);
  }

  private static void copyOut(Buffer from, MemorySegment array, long size, int at, Batch batch) {
    Copies.toHost(from, array.asSlice(at * size, batch.count() * size));
  }

  /** The queues' sizes stay on the device: their kernels are launched for the worst case. */
  private void run(Batch batch, int wanted) {
    Buffer rows = batch.rows().values();
    Buffer weights = panel.weights.values();
    int quads = batch.rows().quads();
    int blocks = Math.ceilDiv(batch.count(), Layout.TILE);
    queued.clear();
    device.launch(
        Kernel.FILTER,
        blocks,
        rows,
        batch.first(),
        batch.count(),
        quads,
        panel.units,
        panel.centre,
        panel.values,
        panel.biases,
        panel.norms,
        wanted,
        queued,
        shortlists,
        rescans,
        best);
    device.launchThreads(
        Kernel.SETTLE,
        batch.count(),
        rows,
        batch.first(),
        quads,
        weights,
        queued,
        shortlists,
        best,
        second,
        distance);
    device.launch(
        Kernel.RESCAN,
        blocks,
        rows,
        batch.first(),
        quads,
        panel.units,
        weights,
        panel.centre,
        panel.values,
        panel.biases,
        panel.norms,
        queued,
        rescans,
        best,
        second,
        distance);
  }
}
