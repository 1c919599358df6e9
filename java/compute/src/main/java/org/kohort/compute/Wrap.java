package org.kohort.compute;

/** Which edges of a grid are joined. */
public enum Wrap {
  NONE,
  /** The left edge joins the right. */
  CYLINDER,
  /** The top also joins the bottom. */
  TORUS
}
