package org.kohort.verify;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.kohort.compute.Grid;
import org.kohort.learn.som.Som;

/** Jobs that fill a GPU, as some races show only then. Each is made when its turn comes. */
final class LargeCases {
  private static final int CLUSTERS = 100;

  private LargeCases() {}

  static Stream<Case> data() {
    return Stream.<Supplier<Case>>of(
            () -> clustered(Grid.rectangular(20, 20), 1_100_003, 16),
            () -> clustered(Grid.hexagonal(32, 32), 100_003, 50),
            () -> clustered(Grid.rectangular(24, 24), 10_007, 784),
            () -> clustered(Grid.rectangular(5, 5), 1009, 20_000),
            () -> training(Grid.hexagonal(40, 30), 50_000, 130))
        .map(Supplier::get);
  }

  static Stream<Case> maps() {
    return Stream.<Supplier<Case>>of(
            () -> training(Grid.hexagonal(200, 150), 20_000, 12),
            () -> clustered(Grid.rectangular(1024, 1025), 301, 3))
        .map(Supplier::get);
  }

  private static Case training(Grid grid, int rows, int columns) {
    return TrainingCases.of(
        "training", Som.batch(), grid, 4, TrainingCases.noisySheet(rows, columns));
  }

  /** Wide smoothing leaves neighbouring units nearly equal, which is the hard case for a filter. */
  private static Case clustered(Grid grid, int rows, int columns) {
    var random = new SplittableRandom(5);
    Values noise = (_, _) -> random.nextDouble(-1, 1);
    float[] centres = noise.table(CLUSTERS, columns);
    Values values = (i, k) -> centres[i % CLUSTERS * columns + k] + 0.3 * noise.at(i, k);
    int reach = grid.columns() / 4;
    var epoch = new Epoch(Smoothings.runs(grid, down -> Math.max(-1, 2 * (reach - down))), 1);
    return new Case(
        "clusters", Epochs.of(grid, rows, columns, values, values).through(List.of(epoch)));
  }
}
