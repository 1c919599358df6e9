package org.kohort.learn;

import java.util.Arrays;
import java.util.function.Consumer;
import org.kohort.compute.Grid;

/** Adds up the {@link Quality} of the matches that it is given. */
public final class QualityMeter implements Consumer<Matches> {
  private final Grid grid;
  private final long[] hits;
  private long rows;
  private long torn;
  private double distances;

  public QualityMeter(Grid grid) {
    this.grid = grid;
    hits = new long[grid.units()];
  }

  @Override
  public void accept(Matches matches) {
    long end = matches.firstRow() + matches.rowCount();
    for (long row = matches.firstRow(); row < end; row++) {
      add(matches.unit(row), matches.second(row), matches.distance(row));
    }
  }

  private void add(int unit, int second, double distance) {
    rows++;
    hits[unit]++;
    distances += distance;
    if (second != Matches.NONE && !grid.areNeighbours(unit, second)) {
      torn++;
    }
  }

  public Quality result() {
    return new Quality(
        rows, distances / rows, (double) torn / rows, Arrays.stream(hits).boxed().toList());
  }
}
