package org.kohort.cpu;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.concurrent.atomic.LongAdder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WorkersTest {
  private final Workers workers = new Workers(4);

  @AfterEach
  void close() {
    workers.close();
  }

  @Test
  void runsEachItemOnce() {
    var sum = new LongAdder();
    workers.forEach(10_000, (_, item) -> sum.add(item + 1));
    assertEquals(10_000L * 10_001 / 2, sum.sum());
  }

  @Test
  void throwsAFailureAsItWas() {
    var failure = new OutOfMemoryError("planted");
    Workers.Task task =
        (_, item) -> {
          if (item == 77) {
            throw failure;
          }
        };
    assertSame(failure, assertThrows(OutOfMemoryError.class, () -> workers.forEach(1000, task)));
  }
}
