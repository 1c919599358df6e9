package org.kohort.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jocl.LibUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What opening finds on hosts of other kinds, and what it says. */
class OpenClOpeningTest {
  private static final Path POCL = Path.of("/etc/OpenCL/vendors/pocl.icd");

  @TempDir Path folder;
  @TempDir Path vendors;

  @BeforeEach
  void makePoclTheOnlyPlatform() throws IOException {
    if (!Files.exists(POCL)) {
      throw Tools.missing("PoCL", "opening the OpenCL backends");
    }
    Files.copy(POCL, vendors.resolve("pocl.icd"));
  }

  private List<String> run(String device, String... jobs) throws IOException {
    var environment = Map.of("OCL_ICD_VENDORS", vendors.toString(), "KOHORT_OPENCL_DEVICE", device);
    return OpenClProgram.run(folder, environment, jobs).lines().toList();
  }

  @Test
  void withNoPlatformNeitherBackendFallsBackToJava() throws IOException {
    Files.delete(vendors.resolve("pocl.icd"));
    String reason =
        "found an OpenCL library but no platform; a GPU vendor's OpenCL driver is needed";
    assertEquals(List.of("opencl: " + reason, "aparapi: " + reason), run("", "opencl", "aparapi"));
  }

  @Test
  void autoPassesOverACpuThatRunsWhenAskedFor() throws IOException {
    List<String> said = run("portable computing", "auto", "match");
    assertTrue(said.getFirst().startsWith("auto: its device is not a GPU ("), said::toString);
    assertEquals(List.of("match: done"), said.subList(1, said.size()));
  }

  @Test
  void anUnknownDeviceListsThoseThereAre() throws IOException {
    String said = String.join("\n", run("nonesuch", "match"));
    assertTrue(
        said.matches("match: KOHORT_OPENCL_DEVICE is \"nonesuch\", but the devices are 0 \\(.+\\)"),
        said);
  }

  @Test
  void aFileWhereJoclWouldUnpackIsNotLoadedAndNothingIsLeft() throws IOException {
    String name = LibUtils.createLibraryFileName(LibUtils.createPlatformLibraryName("JOCL_2_0_6"));
    Path decoy = Files.writeString(folder.resolve(name), "not a library");
    assertEquals(List.of("match: done"), run("", "match"));
    try (Stream<Path> left = Files.list(folder)) {
      assertEquals(List.of(decoy), left.toList());
    }
  }
}
