package org.kohort.cpu;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.kohort.compute.Backend;
import org.kohort.compute.Grid;

/** Runs in a JVM started without the incubator module. */
@Tag("no-vector-module")
class NoVectorModuleTest {
  @Test
  void saysThatItIsSlowerAndHowToFixThat() {
    try (Backend backend = new CpuProvider().open(1)) {
      String notice = backend.notices().getFirst();
      assertTrue(
          notice.contains("slower") && notice.contains("--add-modules jdk.incubator.vector"));
    }
  }

  @Test
  void stillFindsTheReferenceWinners() {
    SameAsReference.check(Scene.of(Scene.Kind.INTEGERS, Grid.hexagonal(9, 7), 5, 300));
  }
}
