package org.kohort.compute;

/** The size of a job, which decides where it runs. One pass is a mapping; more are a training. */
public record Job(long rows, int columns, int units, int passes) {
  /** What a search that skips nothing would take. */
  public double multiplyAdds() {
    return (double) rows * columns * units * passes;
  }

  public boolean trains() {
    return passes > 1;
  }
}
