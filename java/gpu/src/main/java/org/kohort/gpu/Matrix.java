package org.kohort.gpu;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.kohort.compute.Rows;
import org.kohort.gpu.Device.Buffer;

/** Rows of float32 on the device, each padded with zeros to whole quads for 16-byte loads. */
public record Matrix(Buffer values, long rows, int columns) {
  private static final int CHUNK_VALUES = 1 << 20;

  static Matrix allocate(Memory memory, long rows, int columns) {
    long rowBytes = (long) quadsFor(columns) * Layout.QUAD * Float.BYTES;
    return new Matrix(memory.allocate(rows, rowBytes), rows, columns);
  }

  private static int quadsFor(int columns) {
    return Math.ceilDiv(columns, Layout.QUAD);
  }

  public int quads() {
    return quadsFor(columns);
  }

  /** The values from the start of one row to the start of the next. */
  public int pitch() {
    return quads() * Layout.QUAD;
  }

  /** Copies the rows in. Reading them is slower than the bus, so threads share the chunks. */
  void write(Rows source, int threads) {
    int workers = (int) Math.min(threads, Math.ceilDiv(rows, chunkRows()));
    if (workers <= 1) {
      writeShare(source, 0, 1);
      return;
    }
    try (ExecutorService pool = Executors.newFixedThreadPool(workers)) {
      var shares = new ArrayList<CompletableFuture<Void>>();
      for (int i = 0; i < workers; i++) {
        int worker = i;
        shares.add(CompletableFuture.runAsync(() -> writeShare(source, worker, workers), pool));
      }
      shares.forEach(CompletableFuture::join);
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private int chunkRows() {
    return Math.clamp(rows, 1, Math.ceilDiv(CHUNK_VALUES, pitch()));
  }

  private void writeShare(Rows source, int worker, int workers) {
    int chunkRows = chunkRows();
    long rowBytes = (long) pitch() * Float.BYTES;
    var chunk = new float[chunkRows * columns];
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment padded = arena.allocate(JAVA_FLOAT, (long) chunkRows * pitch());
      long stride = (long) workers * chunkRows;
      for (long first = (long) worker * chunkRows; first < rows; first += stride) {
        int count = (int) Math.min(chunkRows, rows - first);
        source.read(first, count, chunk);
        for (int row = 0; row < count; row++) {
          MemorySegment.copy(chunk, row * columns, padded, JAVA_FLOAT, row * rowBytes, columns);
        }
        values.write(first * rowBytes, padded.asSlice(0, count * rowBytes));
      }
    }
  }

  /** All the values, without their padding. */
  public float[] read() {
    var all = new float[Math.toIntExact(rows * pitch())];
    Copies.toHost(values, MemorySegment.ofArray(all));
    for (int row = 1; row < rows; row++) {
      System.arraycopy(all, row * pitch(), all, row * columns, columns);
    }
    return Arrays.copyOf(all, (int) rows * columns);
  }
}
