package org.kohort.opencl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Set;
import org.jocl.CL;
import org.jocl.cl_device_id;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kohort.compute.KohortException;
import org.kohort.opencl.Hardware.Kind;

class ChoiceTest {
  private static final List<Hardware> DEVICES =
      List.of(
          device("Xeon, PoCL", Kind.NOT_A_GPU, 64, true),
          device("Iris Xe, Intel", Kind.INTEGRATED_GPU, 32, false),
          device("Arc A770, Intel", Kind.DISCRETE_GPU, 16, false),
          device("gfx1032, AMD", Kind.DISCRETE_GPU, 8, true),
          device("gfx1031, AMD", Kind.DISCRETE_GPU, 12, true),
          device("Old, Mesa", Kind.DISCRETE_GPU, 99, true, "this", "that"));

  private static Hardware device(
      String name, Kind kind, long memory, boolean float64, String... lacks) {
    return new Hardware(new cl_device_id(), name, kind, 1, memory, memory, float64, List.of(lacks));
  }

  private static String refusal(Executable attempt) {
    return assertThrows(KohortException.class, attempt).getMessage();
  }

  @ParameterizedTest
  @CsvSource({",4", "'',4", "0,0", "3,3", "intel,2", "IRIS,1", "770,2", "pocl,0"})
  void takesTheBestOfThoseAskedFor(String asked, int expected) {
    assertEquals(DEVICES.get(expected), Choice.among(DEVICES, asked));
  }

  @Test
  void listsTheDevicesWhenNoneAnswers() {
    assertEquals(
        "KOHORT_OPENCL_DEVICE is \"2\", but the devices are 0 (Xeon, PoCL), 1 (Iris Xe, Intel)",
        refusal(() -> Choice.among(DEVICES.subList(0, 2), "2")));
  }

  @Test
  void refusesAnUnfitDeviceRatherThanTakeAnother() {
    assertEquals(
        "found Old, Mesa, which lacks this and that", refusal(() -> Choice.among(DEVICES, "old")));
  }

  @Test
  void namesEachShortcoming() {
    assertEquals(
        List.of(),
        Hardware.shortcomings(256, 49_152, CL.CL_FP_DENORM, Set.of("cl_khr_int64_base_atomics")));
    assertEquals(
        List.of(
            "work-groups of 256 (it has 128)",
            "48 KiB of local memory (it has 32)",
            "64-bit atomics (cl_khr_int64_base_atomics)",
            "subnormal float32 values"),
        Hardware.shortcomings(128, 32_768, CL.CL_FP_FMA, Set.of("cl_khr_fp64")));
  }

  @Test
  void aMissingLibraryIsOneLine() {
    assertEquals(
        "found no OpenCL library (libNoOpenCL.so.1); a GPU vendor's OpenCL driver is needed",
        refusal(() -> Library.require("libNoOpenCL.so.1")));
  }
}
