package org.kohort.gpu;

import java.util.List;
import org.kohort.compute.Backend;
import org.kohort.compute.Codebook;
import org.kohort.compute.Handle;
import org.kohort.compute.Units;

/** A backend on any {@link Device}, which it owns. */
public final class GpuBackend implements Backend {
  private final Handle handle = new Handle("backend");
  private final Device device;
  private final Searches searches;
  private final int threads;

  /** Uses at most {@code threads} host threads to prepare rows for the device. */
  public GpuBackend(Device device, List<SearchKind> kinds, int threads) {
    searches = new Searches(kinds);
    this.device = device;
    this.threads = threads;
  }

  @Override
  public String device() {
    return device.description();
  }

  @Override
  public Units load(Codebook codebook) {
    Handle units = handle.child("codebook");
    return Memory.lend(
        device, "the codebook", own -> new GpuUnits(units, own, codebook, searches, threads));
  }

  @Override
  public void close() {
    if (handle.close()) {
      device.close();
    }
  }
}
