package org.kohort.verify;

/** How much to verify. */
public enum Size {
  /** A few quick cases of each check, for running under a sanitizer. */
  SMALL,
  /** Every case that the reference backend does in moments. */
  MEDIUM,
  /** Those, and jobs that fill a GPU. */
  LARGE
}
