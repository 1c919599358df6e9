package org.kohort.conformance;

import java.util.function.Supplier;
import org.kohort.compute.KohortException;

/** Skips the OpenCL tests on a host without a driver. Any other failure to open is a failure. */
final class OpenClHost {
  private OpenClHost() {}

  static <T> T start(Supplier<T> opener) {
    try {
      return opener.get();
    } catch (KohortException e) {
      if (e.getMessage().endsWith("OpenCL driver is needed")) {
        throw Tools.missing("OpenCL", "the opencl and aparapi backends");
      }
      throw e;
    }
  }
}
