package org.kohort.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.cl_context;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;
import org.jocl.cl_program;
import org.junit.jupiter.api.Test;
import org.kohort.gpu.Kernel;

/** The kernel sources are OpenCL C 1.2 as well as CUDA C++. */
class OpenClSourceTest {
  private static final Pattern INCLUDE = Pattern.compile("#include \"(.+)\"");
  private static final int TEXT_BYTES = 1 << 20;

  @Test
  void everyKernelCompiles() throws IOException {
    cl_device_id device =
        deviceWithFloat64()
            .orElseThrow(() -> Tools.missing("OpenCL", "compiling the kernels as OpenCL C"));
    cl_context context = CL.clCreateContext(null, 1, new cl_device_id[] {device}, null, null, null);
    String[] source = {withIncludes("portable.cu")};
    cl_program program = CL.clCreateProgramWithSource(context, 1, source, null, null);
    try {
      int status = CL.clBuildProgram(program, 0, null, "-cl-std=CL1.2 -Werror", null, null);
      var log = new byte[TEXT_BYTES];
      CL.clGetProgramBuildInfo(
          program, device, CL.CL_PROGRAM_BUILD_LOG, log.length, Pointer.to(log), null);
      assertEquals(CL.CL_SUCCESS, status, text(log));

      var names = new byte[TEXT_BYTES];
      CL.clGetProgramInfo(
          program, CL.CL_PROGRAM_KERNEL_NAMES, names.length, Pointer.to(names), null);
      assertEquals(
          Arrays.stream(Kernel.values()).map(Kernel::entry).collect(toSet()),
          Set.of(text(names).split(";")));
    } finally {
      CL.clReleaseProgram(program);
      CL.clReleaseContext(context);
    }
  }

  /** As one text, because an OpenCL compiler's include path cannot hold every folder name. */
  private static String withIncludes(String file) throws IOException {
    var source = new StringBuilder();
    for (String line : Files.readAllLines(Tools.KERNELS.resolve(file))) {
      Matcher include = INCLUDE.matcher(line);
      source.append(include.matches() ? withIncludes(include.group(1)) : line).append('\n');
    }
    return source.toString();
  }

  private static Optional<cl_device_id> deviceWithFloat64() {
    var platforms = new cl_platform_id[16];
    var count = new int[1];
    try {
      CL.clGetPlatformIDs(platforms.length, platforms, count);
    } catch (LinkageError noLoader) {
      return Optional.empty();
    }
    for (cl_platform_id platform : Arrays.copyOf(platforms, Math.min(count[0], platforms.length))) {
      var device = new cl_device_id[1];
      var extensions = new byte[TEXT_BYTES];
      if (CL.clGetDeviceIDs(platform, CL.CL_DEVICE_TYPE_ALL, 1, device, null) == CL.CL_SUCCESS) {
        CL.clGetDeviceInfo(
            device[0], CL.CL_DEVICE_EXTENSIONS, TEXT_BYTES, Pointer.to(extensions), null);
        if (text(extensions).contains("cl_khr_fp64")) {
          return Optional.of(device[0]);
        }
      }
    }
    return Optional.empty();
  }

  private static String text(byte[] zeroPadded) {
    return new String(zeroPadded, UTF_8).trim();
  }
}
