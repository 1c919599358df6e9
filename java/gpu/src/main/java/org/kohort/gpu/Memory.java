package org.kohort.gpu;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.kohort.compute.KohortException;
import org.kohort.gpu.Device.Buffer;

/** Buffers that are freed together. */
public final class Memory implements AutoCloseable {
  private final Device device;
  private final String purpose;
  private final List<Buffer> buffers = new ArrayList<>();
  private long heldBytes;

  private Memory(Device device, String purpose) {
    this.device = device;
    this.purpose = purpose;
  }

  /** Hands new memory to the object that will own it, and frees it if that cannot be made. */
  static <T> T lend(Device device, String purpose, Function<Memory, T> makeOwner) {
    var memory = new Memory(device, purpose);
    try {
      return makeOwner.apply(memory);
    } catch (RuntimeException | Error e) {
      memory.close();
      throw e;
    }
  }

  public Device device() {
    return device;
  }

  public Buffer allocate(long count, long elementBytes) {
    long bytes = Math.max(1, Math.multiplyExact(count, elementBytes));
    Buffer buffer = device.allocate(bytes).orElseThrow(() -> noRoomFor(bytes));
    buffers.add(buffer);
    heldBytes += bytes;
    return buffer;
  }

  private KohortException noRoomFor(long bytes) {
    return new KohortException(
        String.format(
            Locale.ROOT,
            "no room on the GPU for %s: at least %,d MB are needed and %,d MB are free;"
                + " use the cpu backend, or a smaller job",
            purpose,
            Math.ceilDiv(heldBytes + bytes, 1_000_000),
            (heldBytes + device.freeBytes()) / 1_000_000));
  }

  @Override
  public void close() {
    buffers.forEach(Buffer::close);
  }
}
