package org.kohort.learn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.kohort.compute.Backend;
import org.kohort.compute.BackendProvider;
import org.kohort.compute.Codebook;
import org.kohort.compute.KohortException;
import org.kohort.compute.Units;

class BackendsTest {
  private static final double LARGE = 1e12;

  private final List<String> events = new ArrayList<>();
  private final Fake gpu = new Fake("gpu", 2, 1e9, true, events);
  private final Fake brokenGpu = new Fake("gpu", 2, 1e9, false, events);
  private final Fake cpu = new Fake("cpu", 1, 0, true, events);
  private final Fake oracle = new Fake("oracle", -1, 0, true, events);

  @Test
  void autoOpensOnlyTheBestBackendAndOnlyOnce() {
    Backends backends = open(Engine.AUTO, gpu, cpu);
    assertEquals(List.of(), events);
    assertEquals(
        new Placement("gpu", "a gpu", List.of("gpu notice")), backends.choose(LARGE).placement());
    backends.choose(LARGE);
    assertEquals(List.of("open gpu, 3 threads"), events);
  }

  @Test
  void autoDoesNotStartABackendForASmallJobAndSaysSo() {
    assertEquals(
        new Placement(
            "cpu",
            "a cpu",
            List.of("gpu passed over: the job is too small to repay starting it", "cpu notice")),
        open(Engine.AUTO, gpu, cpu).choose(600).placement());
    assertEquals(List.of("open cpu, 3 threads"), events);
  }

  @Test
  void autoSaysEachTimeWhyABackendFailedButTriesItOnce() {
    Backends backends = open(Engine.AUTO, brokenGpu, cpu);
    for (int job = 0; job < 2; job++) {
      assertEquals(
          new Placement("cpu", "a cpu", List.of("gpu passed over: no driver", "cpu notice")),
          backends.choose(LARGE).placement());
    }
    assertEquals(List.of("open gpu, 3 threads", "open cpu, 3 threads"), events);
  }

  @Test
  void autoFailsRatherThanUseANegativeRank() {
    Backends backends = open(Engine.AUTO, brokenGpu, oracle);
    var failure = assertThrows(KohortException.class, () -> backends.choose(LARGE));
    assertTrue(failure.getMessage().contains("gpu passed over: no driver"), failure.getMessage());
  }

  @Test
  void aNamedBackendRunsWhateverItsRankOrTheJobsSize() {
    assertEquals("gpu", open("gpu", gpu, cpu).choose(1).placement().backend());
    assertEquals("oracle", open("oracle", cpu, oracle).choose(1).placement().backend());
  }

  @Test
  void aNamedBackendFailsAtOnceWithoutFallingBack() {
    var failure = assertThrows(KohortException.class, () -> open("gpu", brokenGpu, cpu));
    assertEquals("the gpu backend cannot run: no driver", failure.getMessage());
    assertEquals(List.of("open gpu, 3 threads"), events);
  }

  @Test
  void anUnknownNameIsRefusedWithTheKnownOnes() {
    var refusal = assertThrows(IllegalArgumentException.class, () -> open("tpu", gpu, cpu));
    assertEquals("no backend is named \"tpu\" (there are auto, gpu, cpu)", refusal.getMessage());
  }

  @Test
  void closingTwiceClosesEachOpenedBackendOnce() {
    Backends backends = open(Engine.AUTO, gpu, cpu);
    backends.choose(1);
    backends.choose(LARGE);
    events.clear();
    backends.close();
    backends.close();
    assertEquals(List.of("close cpu", "close gpu"), events.stream().sorted().toList());
    assertThrows(IllegalStateException.class, () -> backends.choose(1));
  }

  private static Backends open(String name, BackendProvider... providers) {
    return new Backends(name, 3, List.of(providers));
  }

  private record Fake(
      String name, int rank, double smallestWorthwhileJob, boolean runs, List<String> events)
      implements BackendProvider, Backend {
    @Override
    public Backend open(int threads) {
      events.add("open " + name + ", " + threads + " threads");
      if (!runs) {
        throw new KohortException("no driver");
      }
      return this;
    }

    @Override
    public String device() {
      return "a " + name;
    }

    @Override
    public List<String> notices() {
      return List.of(name + " notice");
    }

    @Override
    public Units load(Codebook codebook) {
      throw new AssertionError("choosing a backend loads nothing");
    }

    @Override
    public void close() {
      events.add("close " + name);
    }
  }
}
