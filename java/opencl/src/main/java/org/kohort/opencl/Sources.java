package org.kohort.opencl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files of kernels/ as one text, because an OpenCL compiler cannot include from a jar. */
final class Sources {
  static final String ENABLE_FLOAT64 = "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n";

  private static final Pattern INCLUDE = Pattern.compile("#include \"(.+)\"");

  private final Map<String, String> substitutes;
  private final Set<String> included = new HashSet<>();
  private final StringBuilder text = new StringBuilder();

  private Sources(Map<String, String> substitutes) {
    this.substitutes = substitutes;
  }

  static String portable() {
    return ENABLE_FLOAT64 + new Sources(Map.of()).include("portable.cu");
  }

  /** The kernels that a device without float64 runs. */
  static String withoutFloat64() {
    return new Sources(Map.of("float64.h", "no_float64.h")).include("float32.cu").toString();
  }

  private StringBuilder include(String file) {
    if (included.add(file)) {
      read(substitutes.getOrDefault(file, file)).lines().forEach(this::add);
    }
    return text;
  }

  private void add(String line) {
    Matcher include = INCLUDE.matcher(line);
    if (include.lookingAt()) {
      include(include.group(1));
    } else {
      text.append(line).append('\n');
    }
  }

  private static String read(String file) {
    try (InputStream in = Sources.class.getResourceAsStream(file)) {
      return new String(
          Objects.requireNonNull(in, file + " is not in the jar").readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
