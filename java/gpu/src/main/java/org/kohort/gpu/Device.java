package org.kohort.gpu;

import java.lang.foreign.MemorySegment;
import java.util.Optional;

/**
 * A GPU with the kernels loaded. Any thread may call it, and calls take effect in the order made. A
 * failure of the device is a {@link org.kohort.compute.KohortException}.
 */
public interface Device extends AutoCloseable {
  /** The threads in a block of any kernel: {@code THREADS} in kernels/prelude.h. */
  int BLOCK_THREADS = 256;

  /** The hardware, in words. */
  String description();

  /** The number of multiprocessors or compute units. */
  int processors();

  long freeBytes();

  /** Uninitialised memory of at least one byte, aligned to 16; empty if there is no room. */
  Optional<Buffer> allocate(long bytes);

  /**
   * Starts a kernel, and may return before it ends.
   *
   * @param arguments each a {@link Buffer}, {@code Integer}, {@code Long} or {@code Double}, as the
   *     kernel declares it
   */
  void launch(Kernel kernel, int blocks, Object... arguments);

  /** Starts a kernel with at least so many threads. */
  default void launchThreads(Kernel kernel, long threads, Object... arguments) {
    launch(kernel, Math.toIntExact(Math.ceilDiv(threads, BLOCK_THREADS)), arguments);
  }

  /** Waits for the kernels that have been started. */
  void finish();

  /** Frees the kernels and every buffer that is left. */
  @Override
  void close();

  /** Memory on the device. Segments are native, and are free for reuse when a copy returns. */
  interface Buffer extends AutoCloseable {
    void write(long offset, MemorySegment from);

    void read(long offset, MemorySegment into);

    /** Sets every byte to zero. */
    void clear();

    /** Harmless if the buffer or its device is already closed. */
    @Override
    void close();
  }
}
