package org.kohort.gpu;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;
import org.kohort.compute.Rows;
import org.kohort.gpu.Device.Buffer;

/** The search that any device runs: a float32 filter, then settle and rescan. */
public final class PortableSearch implements Search {
  /** Suits every job, so it comes last. */
  public static final SearchKind KIND = new Kind(new HostThreads(1));

  private record Kind(HostThreads threads) implements SearchKind {
    @Override
    public String name() {
      return "portable";
    }

    @Override
    public boolean suits(long rows, int columns, int units) {
      return true;
    }

    @Override
    public Search open(Memory memory, Matrix weights, Rows rows, int batchLimit) {
      HostSettler onHost = memory.device().hasFloat64() ? null : new HostSettler(weights, threads);
      return new PortableSearch(memory, new Panel(memory, weights), batchLimit, onHost);
    }
  }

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
  private final @Nullable HostSettler onHost;

  /** The same kind, with so many host threads to decide rows for a device without float64. */
  public static SearchKind settledOnHost(int threads) {
    return new Kind(new HostThreads(threads));
  }

  private PortableSearch(Memory memory, Panel panel, int batchLimit, @Nullable HostSettler onHost) {
    this.onHost = onHost;
    this.panel = panel;
    device = memory.device();
    long weightsPerWave = (long) BLOCKS_PER_WAVE * panel.units * panel.weights.pitch();
    int waves = Math.clamp(WEIGHTS_PER_PROCESSOR_PER_LAUNCH / weightsPerWave, 1, MAX_WAVES);
    batchRows = Math.min(batchLimit, waves * BLOCKS_PER_WAVE * device.processors() * Layout.TILE);
    queued = memory.allocate(1, Layout.QUEUE_SIZES_BYTES);
    shortlists = memory.allocate(batchRows, Layout.SHORTLIST_BYTES);
    rescans = memory.allocate(batchRows, Layout.RESCAN_BYTES);
  }

  @Override
  public int batchRows() {
    return batchRows;
  }

  @Override
  public void pack() {
    panel.pack();
    if (onHost != null) {
      onHost.pack();
    }
  }

  @Override
  public int rechecked() {
    var sizes = new int[2];
    Copies.toHost(queued, MemorySegment.ofArray(sizes));
    return sizes[0] + sizes[1];
  }

  /** The queues' sizes stay on the device: their kernels are launched for the worst case. */
  @Override
  public void run(Batch batch, int wanted, Found into) {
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
        into.best());
    if (onHost != null) {
      onHost.settle(batch, queued, shortlists, rescans, into);
      return;
    }
    device.launchThreads(
        Kernel.SETTLE,
        batch.count(),
        rows,
        batch.first(),
        quads,
        weights,
        queued,
        shortlists,
        into.best(),
        into.second(),
        into.distance());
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
        into.best(),
        into.second(),
        into.distance());
  }
}
