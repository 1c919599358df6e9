package org.kohort.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.kohort.learn.Listener.Phase;

class ProgressTest {
  private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
  private long millis;
  private final Progress progress =
      new Progress(new PrintStream(screen, true, StandardCharsets.UTF_8), () -> millis * 1_000_000);

  private String shownAt(long time, long done) {
    screen.reset();
    millis = time;
    progress.show(Phase.TRAINING, done, 100);
    return screen.toString(StandardCharsets.UTF_8);
  }

  @Test
  void showsTheTimeLeftAndThenErasesItself() {
    assertEquals("", shownAt(0, 0));
    assertEquals(
        "\r\u001b[Ktraining [######------------------] 25%  1:30 left", shownAt(30_000, 25));
    assertEquals("", shownAt(30_001, 26));
    assertEquals("\r\u001b[K", shownAt(90_000, 100));
  }

  @Test
  void aQuickPhaseShowsNothing() {
    assertEquals("", shownAt(0, 0) + shownAt(100, 50) + shownAt(200, 100));
  }
}
