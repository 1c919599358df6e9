package org.kohort.compute;

import java.util.List;

/**
 * A device that finds winners and moves units. Every backend gives the reference backend's results,
 * bit for bit.
 *
 * <p>Several threads may share a backend, but each {@link Units}, with its feeds and tallies, is
 * used by one thread at a time. Closing a handle twice is harmless; using a closed one throws
 * {@link IllegalStateException}.
 */
public interface Backend extends AutoCloseable {
  /** The hardware in use, in words. */
  String device();

  /** What the user should know about this backend as opened, such as a missing speed-up. */
  default List<String> notices() {
    return List.of();
  }

  /** Copies a codebook to the device. */
  Units load(Codebook codebook);

  @Override
  void close();
}
