package org.kohort.compute;

/** A failure whose message is one line, fit to show a user as it stands. */
public class KohortException extends RuntimeException {
  public KohortException(String message) {
    super(message);
  }

  public KohortException(String message, Throwable cause) {
    super(message, cause);
  }
}
