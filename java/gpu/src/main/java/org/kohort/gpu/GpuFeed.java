package org.kohort.gpu;

import java.util.Objects;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.kohort.compute.Feed;
import org.kohort.compute.FixedPoint;
import org.kohort.compute.Handle;
import org.kohort.compute.Rows;
import org.kohort.compute.Tally;
import org.kohort.compute.Winners;

/** Keeps all its rows on the device, and searches them in batches. */
final class GpuFeed implements Feed {
  private final Handle handle;
  private final Memory memory;
  private final Rows source;
  private final int units;
  private final Matrix rows;
  private final GpuUnits owner;
  private final Search search;
  private final Found found;
  private long packedAfter = -1;
  private @Nullable GpuTally tally;

  GpuFeed(Handle handle, Memory memory, GpuUnits owner, SearchKind kind, Rows source, int threads) {
    this.owner = owner;
    this.handle = handle;
    this.memory = memory;
    this.source = source;
    units = (int) owner.weights().rows();
    rows = Matrix.allocate(memory, source.count(), source.columns());
    search = kind.open(memory, owner.weights(), source);
    found = Found.allocate(memory, search.batchRows());
    rows.write(source, threads);
  }

  @Override
  public Winners match(long firstRow, int count) {
    handle.requireOpen();
    Objects.checkFromIndexSize(firstRow, count, rows.rows());
    Winners winners = Winners.allocate(count);
    for (long done = 0; done < count; done += search.batchRows()) {
      Batch batch = batch(firstRow + done, firstRow + count);
      search(batch, 2);
      found.copyTo(winners, (int) done, batch.count());
    }
    return winners;
  }

  @Override
  public Tally tally(LongConsumer progress) {
    handle.requireOpen();
    if (tally == null) {
      FixedPoint fixedPoint = FixedPoint.of(source);
      tally =
          Memory.lend(
              memory.device(), "the sums", own -> new GpuTally(handle, own, units, fixedPoint));
    }
    tally.sums().clear();
    for (long done = 0; done < rows.rows(); done += search.batchRows()) {
      progress.accept(done);
      Batch batch = batch(done, rows.rows());
      search(batch, 1);
      tally.add(batch, found.best());
      memory.device().finish();
    }
    return tally;
  }

  private void search(Batch batch, int wanted) {
    if (packedAfter != owner.moves()) {
      search.pack();
      packedAfter = owner.moves();
    }
    search.run(batch, wanted, found);
  }

  private Batch batch(long first, long end) {
    return new Batch(rows, first, (int) Math.min(search.batchRows(), end - first));
  }

  @Override
  public void close() {
    if (handle.close()) {
      memory.close();
      if (tally != null) {
        tally.free();
      }
    }
  }
}
