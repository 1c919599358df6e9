package org.kohort.opencl;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.kohort.compute.KohortException;

/** Picks one of the host's OpenCL devices. */
final class Choice {
  /** A device's number in the drivers' order, or part of its name or its driver's. */
  static final String VARIABLE = "KOHORT_OPENCL_DEVICE";

  private static final Comparator<Hardware> PROMISE =
      Comparator.comparing((Hardware device) -> device.shortcomings().isEmpty())
          .thenComparing(Hardware::kind)
          .thenComparing(Hardware::hasFloat64)
          .thenComparingLong(Hardware::memoryBytes);

  private Choice() {}

  static Hardware here() {
    return among(Hardware.all(), System.getenv(VARIABLE));
  }

  /** The most promising of the devices asked for. It must be fit for the kernels. */
  static Hardware among(List<Hardware> all, @Nullable String asked) {
    String wish = asked == null ? "" : asked.strip().toLowerCase(Locale.ROOT);
    Hardware best =
        IntStream.range(0, all.size())
            .filter(number -> answersTo(wish, number, all.get(number)))
            .mapToObj(all::get)
            .max(PROMISE)
            .orElseThrow(() ->
                new KohortException(
                    VARIABLE + " is \"" + asked + "\", but the devices are " + list(all)));
    if (!best.shortcomings().isEmpty()) {
      throw new KohortException(
          "found " + best.name() + ", which lacks " + String.join(" and ", best.shortcomings()));
    }
    return best;
  }

  private static boolean answersTo(String wish, int number, Hardware device) {
    return wish.matches("\\d{1,2}")
        ? Integer.parseInt(wish) == number
        : device.name().toLowerCase(Locale.ROOT).contains(wish);
  }

  private static String list(List<Hardware> all) {
    return IntStream.range(0, all.size())
        .mapToObj(number -> number + " (" + all.get(number).name() + ")")
        .collect(joining(", "));
  }
}
