package org.kohort.cli;

import java.io.PrintStream;
import java.util.Locale;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.kohort.learn.Listener.Phase;

/** A progress bar with the time remaining, on one line of a terminal. Quick phases show none. */
final class Progress {
  private static final long QUIET_NANOS = 300_000_000;
  private static final long REDRAW_NANOS = 100_000_000;
  private static final int BAR_WIDTH = 24;
  private static final String ERASE_LINE = "\r\u001b[K";

  private final PrintStream terminal;
  private final LongSupplier nanoClock;
  private @Nullable Phase phase;
  private long startedAt;
  private long drawnAt;
  private boolean visible;

  Progress(PrintStream terminal, LongSupplier nanoClock) {
    this.terminal = terminal;
    this.nanoClock = nanoClock;
  }

  void show(Phase current, long done, long total) {
    long now = nanoClock.getAsLong();
    if (current != phase) {
      phase = current;
      startedAt = now;
    }
    if (done >= total) {
      clear();
    } else if (done > 0
        && now - startedAt >= QUIET_NANOS
        && (!visible || now - drawnAt >= REDRAW_NANOS)) {
      draw(Words.of(current), (double) done / total, (now - startedAt) * 1e-9);
      drawnAt = now;
    }
  }

  private void draw(String task, double share, double elapsedSeconds) {
    int filled = (int) (share * BAR_WIDTH);
    String bar = "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled);
    long left = Math.max(1, Math.round(elapsedSeconds * (1 - share) / share));
    terminal.printf(
        Locale.ROOT,
        "%s%s [%s] %2d%%  %d:%02d left",
        ERASE_LINE,
        task,
        bar,
        (int) (100 * share),
        left / 60,
        left % 60);
    visible = true;
  }

  void clear() {
    if (visible) {
      terminal.print(ERASE_LINE);
      visible = false;
    }
  }
}
