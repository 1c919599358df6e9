package org.kohort.cuda;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUmodule;
import jcuda.driver.CUresult;
import jcuda.driver.JCudaDriver;
import org.kohort.compute.KohortException;
import org.kohort.gpu.Device;
import org.kohort.gpu.Kernel;

/** An NVIDIA GPU. All work goes to the default stream, which keeps it in order. */
final class CudaDevice implements Device {
  /** The target that kernels/build-ptx compiles for. */
  private static final int OLDEST_CAPABILITY = 5;

  private final Card card;
  private final Context context;
  private final CUmodule module = new CUmodule();
  private final Map<Kernel, CUfunction> functions = new EnumMap<>(Kernel.class);
  private final Set<CudaBuffer> buffers = new HashSet<>();
  private boolean moduleLoaded;

  private CudaDevice(Card card) {
    this.card = card;
    context = new Context(card.device());
  }

  static Device open() {
    Card card = Card.first();
    if (card.major() < OLDEST_CAPABILITY) {
      throw new KohortException(
          "found " + card.description() + "; " + OLDEST_CAPABILITY + ".0 or later is needed");
    }
    var device = new CudaDevice(card);
    try {
      device.loadKernels();
      return device;
    } catch (RuntimeException e) {
      device.close();
      throw e;
    }
  }

  private void loadKernels() {
    byte[] ptx = zeroTerminatedPtx();
    context.run("load the kernels", () -> JCudaDriver.cuModuleLoadData(module, ptx));
    moduleLoaded = true;
    for (Kernel kernel : Kernel.values()) {
      var function = new CUfunction();
      context.run(
          "load " + kernel.entry(),
          () -> JCudaDriver.cuModuleGetFunction(function, module, kernel.entry()));
      functions.put(kernel, function);
    }
  }

  private static byte[] zeroTerminatedPtx() {
    try (InputStream in = CudaDevice.class.getResourceAsStream("portable.ptx")) {
      byte[] text = Objects.requireNonNull(in, "portable.ptx is not in the jar").readAllBytes();
      return Arrays.copyOf(text, text.length + 1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String description() {
    return card.description();
  }

  @Override
  public int processors() {
    return card.processors();
  }

  @Override
  public long freeBytes() {
    var free = new long[1];
    context.run("report its memory", () -> JCudaDriver.cuMemGetInfo(free, new long[1]));
    return free[0];
  }

  @Override
  public synchronized Optional<Buffer> allocate(long bytes) {
    var address = new CUdeviceptr();
    int status = context.attempt(() -> JCudaDriver.cuMemAlloc(address, bytes));
    if (status == CUresult.CUDA_ERROR_OUT_OF_MEMORY) {
      return Optional.empty();
    }
    Context.check("allocate memory", status);
    var buffer = new CudaBuffer(address, bytes);
    buffers.add(buffer);
    return Optional.of(buffer);
  }

  @Override
  public void launch(Kernel kernel, int blocks, Object... arguments) {
    CUfunction function = functions.get(kernel);
    Pointer parameters =
        Pointer.to(Arrays.stream(arguments).map(CudaDevice::pointerTo).toArray(Pointer[]::new));
    context.run(
        "run " + kernel.entry(),
        () ->
            JCudaDriver.cuLaunchKernel(
                function, blocks, 1, 1, BLOCK_THREADS, 1, 1, 0, null, parameters, null));
  }

  private static Pointer pointerTo(Object argument) {
    return switch (argument) {
      case CudaBuffer buffer -> Pointer.to(buffer.address);
      case Integer value -> Pointer.to(new int[] {value});
      case Long value -> Pointer.to(new long[] {value});
      case Double value -> Pointer.to(new double[] {value});
      default -> throw new IllegalArgumentException("a kernel cannot take " + argument);
    };
  }

  @Override
  public void finish() {
    context.run("finish its work", JCudaDriver::cuCtxSynchronize);
  }

  /** Ignores errors, here and in freeing a buffer: they would hide the failure being cleaned up. */
  @Override
  public synchronized void close() {
    List.copyOf(buffers).forEach(CudaBuffer::close);
    if (moduleLoaded) {
      moduleLoaded = false;
      context.attempt(() -> JCudaDriver.cuModuleUnload(module));
    }
    context.close();
  }

  private final class CudaBuffer implements Buffer {
    private final CUdeviceptr address;
    private final long bytes;

    CudaBuffer(CUdeviceptr address, long bytes) {
      this.address = address;
      this.bytes = bytes;
    }

    @Override
    public void write(long offset, MemorySegment from) {
      CUdeviceptr to = address.withByteOffset(offset);
      context.run(
          "take data", () -> JCudaDriver.cuMemcpyHtoD(to, new HostPointer(from), from.byteSize()));
    }

    @Override
    public void read(long offset, MemorySegment into) {
      CUdeviceptr from = address.withByteOffset(offset);
      context.run(
          "return results",
          () -> JCudaDriver.cuMemcpyDtoH(new HostPointer(into), from, into.byteSize()));
    }

    @Override
    public void clear() {
      context.run("clear memory", () -> JCudaDriver.cuMemsetD8(address, (byte) 0, bytes));
    }

    @Override
    public void close() {
      synchronized (CudaDevice.this) {
        if (buffers.remove(this)) {
          context.attempt(() -> JCudaDriver.cuMemFree(address));
        }
      }
    }
  }

  /** A bare address, which has none of a {@code ByteBuffer}'s 2 GiB limit. */
  private static final class HostPointer extends Pointer {
    HostPointer(MemorySegment segment) {
      super(segment.address());
    }
  }
}
