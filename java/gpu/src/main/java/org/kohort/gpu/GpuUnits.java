package org.kohort.gpu;

import org.jspecify.annotations.Nullable;
import org.kohort.compute.ArrayRows;
import org.kohort.compute.Codebook;
import org.kohort.compute.Feed;
import org.kohort.compute.Grid;
import org.kohort.compute.Handle;
import org.kohort.compute.Rows;
import org.kohort.compute.Smoothing;
import org.kohort.compute.Tally;
import org.kohort.compute.Units;
import org.kohort.gpu.Device.Buffer;

/** A codebook that stays on the device, with its panel always up to date. */
final class GpuUnits implements Units {
  private final Handle handle;
  private final Memory memory;
  private final Device device;
  private final int threads;
  private final Grid grid;
  private final int columns;
  private final Matrix weights;
  private final Panel panel;
  private @Nullable Smoother smoother;

  GpuUnits(Handle handle, Memory memory, Codebook codebook, int threads) {
    this.handle = handle;
    this.memory = memory;
    this.threads = threads;
    device = memory.device();
    grid = codebook.grid();
    columns = codebook.columns();
    weights = Matrix.allocate(memory, grid.units(), columns);
    panel = new Panel(memory, weights);
    weights.write(new ArrayRows(columns, codebook.toArray()), threads);
    panel.pack();
  }

  @Override
  public Feed bind(Rows rows) {
    Handle feed = handle.child("feed");
    if (rows.columns() != columns) {
      throw new IllegalArgumentException(
          "rows of " + rows.columns() + " columns do not fit units of " + columns);
    }
    return Memory.lend(device, "the rows", own -> new GpuFeed(feed, own, panel, rows, threads));
  }

  @Override
  public void moveToMean(Tally tally, Smoothing smoothing, double rate) {
    handle.requireOpen();
    if (smoother == null) {
      smoother = Memory.lend(device, "the smoothed sums", own -> new Smoother(own, grid, columns));
    }
    var sums = (GpuTally) tally;
    Buffer smoothed = smoother.smooth(sums.sums(), smoothing);
    device.launchThreads(
        Kernel.MOVE_TO_MEAN,
        (long) grid.units() * columns,
        smoothed,
        grid.units(),
        columns,
        weights.pitch(),
        sums.scales(),
        rate,
        weights.values());
    panel.pack();
  }

  @Override
  public Codebook read() {
    handle.requireOpen();
    return new Codebook(grid, columns, weights.read());
  }

  @Override
  public void close() {
    if (handle.close()) {
      memory.close();
      if (smoother != null) {
        smoother.free();
      }
    }
  }
}
