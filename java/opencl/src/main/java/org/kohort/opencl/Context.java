package org.kohort.opencl;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jocl.CL;
import org.jocl.cl_context;
import org.jocl.cl_device_id;
import org.jocl.cl_program;
import org.kohort.compute.KohortException;

/**
 * What all the backends on one device share. It lasts as long as the process, because building a
 * program takes seconds.
 */
final class Context {
  private static final Map<cl_device_id, Context> BY_DEVICE = new ConcurrentHashMap<>();

  /** OpenCL does not say how much is free, so the rest is left to the driver and the display. */
  private static final double USABLE_SHARE = 0.8;

  final Hardware hardware;
  final cl_context id;

  private final Map<String, cl_program> programs = new HashMap<>();
  private final AtomicLong freeBytes;

  private Context(Hardware hardware) {
    this.hardware = hardware;
    cl_device_id[] devices = {hardware.id()};
    id = Calls.create("start", status -> CL.clCreateContext(null, 1, devices, null, null, status));
    freeBytes = new AtomicLong((long) (hardware.memoryBytes() * USABLE_SHARE));
  }

  static Context of(Hardware hardware) {
    return BY_DEVICE.computeIfAbsent(hardware.id(), _ -> new Context(hardware));
  }

  long freeBytes() {
    return freeBytes.get();
  }

  /** Counts memory as taken, if there is room. A driver would refuse only at its first use. */
  boolean reserve(long bytes) {
    return freeBytes.getAndUpdate(free -> free < bytes ? free : free - bytes) >= bytes;
  }

  void giveBack(long bytes) {
    freeBytes.addAndGet(bytes);
  }

  synchronized cl_program program(String source) {
    return programs.computeIfAbsent(source, this::build);
  }

  private cl_program build(String source) {
    String[] texts = {source};
    cl_program program =
        Calls.create(
            "take the kernels", status -> CL.clCreateProgramWithSource(id, 1, texts, null, status));
    // Some drivers print warnings to the terminal.
    int status = CL.clBuildProgram(program, 0, null, "-cl-std=CL1.2 -w", null, null);
    if (status == CL.CL_SUCCESS) {
      return program;
    }
    try {
      throw new KohortException(
          hardware.name() + " failed to compile the kernels: " + firstError(program, status));
    } finally {
      CL.clReleaseProgram(program);
    }
  }

  private String firstError(cl_program program, int status) {
    return Calls.text((bytes, into, needed) ->
            CL.clGetProgramBuildInfo(
                program, hardware.id(), CL.CL_PROGRAM_BUILD_LOG, bytes, into, needed))
        .lines()
        .filter(line -> line.contains("error"))
        .findFirst()
        .orElse(CL.stringFor_errorCode(status));
  }
}
