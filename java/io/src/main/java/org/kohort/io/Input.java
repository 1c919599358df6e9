package org.kohort.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** The bytes of a file, a pipe or standard input, with any gzip layer removed. */
final class Input implements Closeable {
  private static final int LOOK_AHEAD = 8;
  private static final int BUFFER_BYTES = 1 << 16;

  /** Deflate cannot shrink anything by more than this. */
  private static final long BEST_COMPRESSION = 1032;

  private final PushbackInputStream bytes;
  private final @Nullable Path plainFile;
  private final long mostBytes;

  private Input(InputStream bytes, @Nullable Path plainFile, long mostBytes) {
    this.bytes = new PushbackInputStream(bytes, LOOK_AHEAD);
    this.plainFile = plainFile;
    this.mostBytes = mostBytes;
  }

  static Input open(Path path) throws IOException {
    boolean standard = path.equals(Datasets.STANDARD_INPUT);
    boolean regular = !standard && Files.isRegularFile(path);
    long size = regular ? Files.size(path) : Long.MAX_VALUE;
    var raw =
        new Input(standard ? System.in : Files.newInputStream(path), regular ? path : null, size);
    try {
      if (!raw.startsWith(0x1f, 0x8b)) {
        return raw;
      }
      long unpacked = regular ? size * BEST_COMPRESSION : size;
      return new Input(new GZIPInputStream(raw.bytes, BUFFER_BYTES), null, unpacked);
    } catch (IOException e) {
      raw.close();
      throw e;
    }
  }

  InputStream bytes() {
    return bytes;
  }

  /** The file, if its bytes can be read in any order. */
  Optional<Path> plainFile() {
    return Optional.ofNullable(plainFile);
  }

  /** No more bytes than this can be read in all. */
  long mostBytes() {
    return mostBytes;
  }

  /** Looks at the next bytes without consuming them. */
  boolean startsWith(int... magic) throws IOException {
    byte[] next = bytes.readNBytes(magic.length);
    bytes.unread(next);
    boolean same = next.length == magic.length;
    for (int i = 0; same && i < magic.length; i++) {
      same = next[i] == (byte) magic[i];
    }
    return same;
  }

  @Override
  public void close() throws IOException {
    bytes.close();
  }
}
