package org.kohort.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.kohort.compute.Backend;
import org.kohort.compute.BackendProvider;
import org.kohort.learn.Engine;
import org.kohort.learn.Listener;

/** One way to run an installed backend; {@code reversed} is the stand-in's order of threads. */
record Subject(BackendProvider provider, int threads, boolean reversed) {
  static final String REFERENCE = "reference";

  static Stream<Subject> all() {
    return ServiceLoader.load(BackendProvider.class).stream()
        .map(ServiceLoader.Provider::get)
        .flatMap(Subject::waysToRun);
  }

  /** For the tests that take the reference's results as right. */
  static Stream<Subject> allButReference() {
    return all().filter(subject -> !subject.name().equals(REFERENCE));
  }

  private static Stream<Subject> waysToRun(BackendProvider provider) {
    var plain = new Subject(provider, 1, false);
    return plain.name().equals(REFERENCE)
        ? Stream.of(plain)
        : Stream.of(plain, new Subject(provider, 2, plain.onStandIn()));
  }

  String name() {
    return provider.name();
  }

  Backend open() throws IOException {
    return start(() -> provider.open(threads));
  }

  Engine engine() throws IOException {
    return start(() -> Engine.open(name(), threads, Listener.SILENT));
  }

  /** Only the stand-in can count what a backend leaves behind. */
  void assertNothingLeaked() throws IOException {
    if (onStandIn()) {
      assertEquals(0, StandIn.require().liveObjects(), "objects left on the device");
    }
  }

  private <T> T start(Supplier<T> opener) throws IOException {
    return onStandIn()
        ? StandIn.require().with("REVERSED", reversed ? 1 : 0, opener)
        : opener.get();
  }

  private boolean onStandIn() {
    return name().equals("cuda") && !StandIn.REAL_GPU;
  }

  @Override
  public String toString() {
    return name() + " x" + threads + (reversed ? " reversed" : "");
  }
}
