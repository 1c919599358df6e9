package org.kohort.opencl;

import static java.lang.foreign.MemorySegment.NULL;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import org.jocl.NativePointerObject;
import org.jocl.cl_command_queue;
import org.jocl.cl_mem;

/**
 * The two calls that go round JOCL, which would set a thread to wait on each. Such threads compete
 * with those that read the rows, and crash Oclgrind. Both return OpenCL's status without waiting.
 */
@SuppressWarnings("restricted")
final class DirectCalls {
  private static final int DO_NOT_WAIT = 0;
  private static final MethodHandle WRITE =
      withoutEvents(
          "clEnqueueWriteBuffer", ADDRESS, ADDRESS, JAVA_INT, JAVA_LONG, JAVA_LONG, ADDRESS);
  private static final MethodHandle UNMAP =
      withoutEvents("clEnqueueUnmapMemObject", ADDRESS, ADDRESS, ADDRESS);

  private DirectCalls() {}

  /** Every such function ends with a list of events to wait for and an event to return. */
  private static MethodHandle withoutEvents(String function, MemoryLayout... parameters) {
    FunctionDescriptor type =
        FunctionDescriptor.of(JAVA_INT, parameters)
            .appendArgumentLayouts(JAVA_INT, ADDRESS, ADDRESS);
    MethodHandle call =
        Linker.nativeLinker().downcallHandle(Library.system().findOrThrow(function), type);
    return MethodHandles.insertArguments(call, parameters.length, 0, NULL, NULL);
  }

  static int write(cl_command_queue queue, cl_mem to, long offset, MemorySegment from) {
    return call(WRITE, address(queue), address(to), DO_NOT_WAIT, offset, from.byteSize(), from);
  }

  static int unmap(cl_command_queue queue, cl_mem memory, MemorySegment mapped) {
    return call(UNMAP, address(queue), address(memory), mapped);
  }

  private static MemorySegment address(NativePointerObject object) {
    return MemorySegment.ofAddress(object.getNativePointer());
  }

  private static int call(MethodHandle function, Object... arguments) {
    try {
      return (int) function.invokeWithArguments(arguments);
    } catch (Throwable e) {
      throw new IllegalStateException("OpenCL needs native memory that is still open", e);
    }
  }
}
