package org.kohort.opencl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.Function;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jspecify.annotations.Nullable;
import org.kohort.compute.KohortException;

/** The calling conventions of OpenCL, with failures as exceptions. */
final class Calls {
  /** One of the {@code clGet...Info} functions, with its object and question filled in. */
  interface Query {
    int ask(long bytes, @Nullable Pointer into, long @Nullable [] bytesNeeded);
  }

  private Calls() {}

  static void check(String action, int status) {
    if (status != CL.CL_SUCCESS) {
      throw new KohortException(
          "the OpenCL device failed to %s: %s (%s)"
              .formatted(action, CL.stringFor_errorCode(status), status));
    }
  }

  /** Whether an allocation succeeded. It may fail only for want of room. */
  static boolean hadRoom(int status) {
    if (status == CL.CL_MEM_OBJECT_ALLOCATION_FAILURE
        || status == CL.CL_OUT_OF_RESOURCES
        || status == CL.CL_OUT_OF_HOST_MEMORY
        || status == CL.CL_MAP_FAILURE) {
      return false;
    }
    check("allocate memory", status);
    return true;
  }

  /** Makes a call that returns an object and stores its status. */
  static <T> T create(String action, Function<int[], T> call) {
    var status = new int[1];
    T created = call.apply(status);
    check(action, status[0]);
    return created;
  }

  static String text(Query query) {
    var size = new long[1];
    check("describe itself", query.ask(0, null, size));
    var text = new byte[(int) size[0] + 1];
    check("describe itself", query.ask(text.length, Pointer.to(text), null));
    return new String(text, UTF_8).trim();
  }

  /** An integer of 32 or 64 bits. JOCL runs only on little-endian hosts, so either fits a long. */
  static long number(Query query) {
    var value = new long[1];
    check("describe itself", query.ask(Long.BYTES, Pointer.to(value), null));
    return value[0];
  }
}
