package org.kohort.cuda;

import java.util.function.IntSupplier;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdevice;
import jcuda.driver.CUresult;
import jcuda.driver.JCudaDriver;
import org.kohort.compute.Handle;
import org.kohort.compute.KohortException;

/** A device's primary context. It is current only during a call, so any thread may make one. */
final class Context {
  private final Handle handle = new Handle("device");
  private final CUcontext context = new CUcontext();
  private final CUdevice device;

  Context(CUdevice device) {
    this.device = device;
    check("start", JCudaDriver.cuDevicePrimaryCtxRetain(context, device));
  }

  static void check(String action, int status) {
    if (status != CUresult.CUDA_SUCCESS) {
      throw new KohortException(
          "the GPU failed to " + action + ": " + CUresult.stringFor(status) + " (" + status + ")");
    }
  }

  /** Makes a driver call that must succeed. */
  void run(String action, IntSupplier call) {
    check(action, attempt(call));
  }

  /** Makes a driver call, and returns its status. */
  synchronized int attempt(IntSupplier call) {
    handle.requireOpen();
    int status = JCudaDriver.cuCtxPushCurrent(context);
    if (status != CUresult.CUDA_SUCCESS) {
      return status;
    }
    try {
      return call.getAsInt();
    } finally {
      JCudaDriver.cuCtxPopCurrent(new CUcontext());
    }
  }

  synchronized void close() {
    if (handle.close()) {
      JCudaDriver.cuDevicePrimaryCtxRelease(device);
    }
  }
}
