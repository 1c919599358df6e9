package org.kohort.cuda;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import org.kohort.compute.KohortException;

/** Asks the driver directly whether CUDA can run, so that most hosts never unpack JCuda. */
@SuppressWarnings("restricted")
final class DriverProbe {
  /** CUDA 12.0, the first that reads the PTX. */
  private static final int OLDEST_VERSION = 12_000;

  static final String NEEDED = "NVIDIA driver 525 or later (CUDA 12.0) is needed";
  private static final int ERROR_NO_DEVICE = 100;

  private DriverProbe() {}

  static void requireDevice() {
    SymbolLookup driver = openDriver();
    int version = query(driver, "cuDriverGetVersion");
    String found = "the NVIDIA driver for CUDA " + version / 1000 + "." + version % 1000 / 10;
    if (version < OLDEST_VERSION) {
      throw new KohortException("found " + found + "; " + NEEDED);
    }
    int status = call(driver, "cuInit", JAVA_INT, 0);
    if (status != 0 && status != ERROR_NO_DEVICE) {
      throw new KohortException(
          "found "
              + found
              + ", but it failed to start with CUDA error "
              + status
              + "; a working driver is needed (see nvidia-smi)");
    }
    if (status == ERROR_NO_DEVICE || query(driver, "cuDeviceGetCount") == 0) {
      throw new KohortException(
          "found "
              + found
              + " but no device; an NVIDIA GPU is needed"
              + " (see nvidia-smi and CUDA_VISIBLE_DEVICES)");
    }
  }

  private static SymbolLookup openDriver() {
    String system = System.getProperty("os.name");
    String architecture = System.getProperty("os.arch");
    boolean windows = system.startsWith("Windows");
    if (!(windows || system.equals("Linux")) || !architecture.equals("amd64")) {
      throw new KohortException(
          "found " + system + " on " + architecture + "; Linux or Windows on x86-64 is needed");
    }
    String library = windows ? "nvcuda.dll" : "libcuda.so.1";
    try {
      return SymbolLookup.libraryLookup(library, Arena.global());
    } catch (IllegalArgumentException e) {
      throw new KohortException("found no NVIDIA driver (" + library + "); " + NEEDED, e);
    } catch (IllegalCallerException e) {
      throw new KohortException("native access is denied; --enable-native-access is needed", e);
    }
  }

  private static int query(SymbolLookup driver, String function) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment answer = arena.allocate(JAVA_INT);
      int status = call(driver, function, ADDRESS, answer);
      if (status != 0) {
        throw new KohortException(
            "found a driver whose "
                + function
                + " fails with CUDA error "
                + status
                + "; "
                + NEEDED);
      }
      return answer.get(JAVA_INT, 0);
    }
  }

  private static int call(SymbolLookup driver, String function, ValueLayout type, Object argument) {
    try {
      return (int)
          Linker.nativeLinker()
              .downcallHandle(driver.findOrThrow(function), FunctionDescriptor.of(JAVA_INT, type))
              .invoke(argument);
    } catch (Throwable e) {
      throw new KohortException("found a driver without a usable " + function + "; " + NEEDED, e);
    }
  }
}
