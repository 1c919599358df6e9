package org.kohort.learn;

import java.lang.System.Logger.Level;

/** Hears how a job is going, on the thread that started it. */
public interface Listener {
  /** Hears nothing. */
  Listener SILENT = new Listener() {};

  /** Logs where each job runs to the {@link System.Logger} named {@code org.kohort}. */
  Listener LOG =
      new Listener() {
        @Override
        public void placed(Placement placement) {
          String where = "running on " + placement.backend() + " (" + placement.device() + ")";
          String notices = placement.notices().isEmpty() ? "" : "; ";
          System.getLogger("org.kohort")
              .log(Level.INFO, where + notices + String.join("; ", placement.notices()));
        }
      };

  /** The parts of a job, in order. */
  enum Phase {
    TRAINING,
    MATCHING
  }

  /** The job has been given a backend. */
  default void placed(Placement placement) {}

  /** {@code done} of the phase's {@code total} row visits are over. */
  default void progressed(Phase phase, long done, long total) {}

  /** The codebook is final; only its quality remains to be measured. */
  default void trained() {}
}
