package org.kohort.cli;

import java.io.PrintStream;
import java.time.Duration;
import java.util.Locale;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import org.kohort.learn.Listener.Phase;

/** A progress bar with the time remaining. A phase that is soon over never loads it. */
final class Progress {
  private static final long QUIET_NANOS = 500_000_000;
  private static final int WIDTH = 72;
  private static final int STEPS = 100;
  private static final int REFRESH_MILLIS = 200;

  private final PrintStream terminal;
  private @Nullable Phase phase;
  private long startedAt;
  private @Nullable ProgressBar bar;

  Progress(PrintStream terminal) {
    this.terminal = terminal;
  }

  void show(Phase current, long done, long total) {
    if (current != phase) {
      clear();
      phase = current;
      startedAt = System.nanoTime();
    }
    long elapsed = System.nanoTime() - startedAt;
    if (done >= total) {
      clear();
    } else if (bar != null) {
      bar.stepTo(done);
    } else if (elapsed > QUIET_NANOS) {
      bar =
          new ProgressBarBuilder()
              .setTaskName(current.name().toLowerCase(Locale.ROOT))
              .setInitialMax(total)
              .setUnit("", Math.max(1, total / STEPS))
              .startsFrom(done, Duration.ofNanos(elapsed))
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(REFRESH_MILLIS)
              .continuousUpdate()
              .clearDisplayOnFinish()
              .setConsumer(new ConsoleProgressBarConsumer(terminal, WIDTH))
              .build();
    }
  }

  void clear() {
    if (bar != null) {
      bar.close();
      bar = null;
    }
  }
}
