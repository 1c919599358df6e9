package org.kohort.verify;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.kohort.compute.Grid;
import org.kohort.compute.Wrap;
import org.kohort.data.Dataset;
import org.kohort.learn.Decay;
import org.kohort.learn.Scale;
import org.kohort.learn.som.BatchSom;
import org.kohort.learn.som.Neighbourhood;
import org.kohort.learn.som.Som;
import org.kohort.learn.som.Start;

/** Trainings with each start, neighbourhood and wrap. */
final class TrainingCases {
  private static final BatchSom SOM = Som.batch();
  private static final Grid TORUS = Grid.hexagonal(14, 12).wrapped(Wrap.TORUS);
  private static final Grid CYLINDER = Grid.rectangular(15, 9).wrapped(Wrap.CYLINDER);

  private TrainingCases() {}

  static Stream<Case> all() {
    Dataset many = noisySheet(9000, 12);
    Dataset few = noisySheet(400, 70);
    return Stream.of(
        of("unscaled", SOM.scale(Scale.NONE), Grid.hexagonal(36, 32), 8, many),
        of("square", SOM.neighbourhood(Neighbourhood.SQUARE), CYLINDER, 5, many),
        of("collapsed at first", SOM.radius(500, 1).decay(Decay.GEOMETRIC), TORUS, 6, many),
        of("slow from random", SOM.start(Start.RANDOM).rate(0.9, 0.1), TORUS, 6, many),
        of("bubble", SOM.neighbourhood(Neighbourhood.BUBBLE), TORUS, 2, few),
        of("k-means", SOM.radius(0, 0).start(Start.SAMPLE), CYLINDER, 3, few));
  }

  static Case of(String name, BatchSom trainer, Grid grid, int epochs, Dataset data) {
    return new Case(name, new Training(trainer, grid, epochs, data));
  }

  /** A curved surface, far from zero. */
  static Dataset noisySheet(int count, int columns) {
    var random = new Random(4);
    var rows = new double[count][columns];
    for (double[] row : rows) {
      double u = random.nextDouble();
      double v = random.nextDouble();
      Arrays.setAll(row, k -> 1e8 + 20 * Math.sin(k % 12 * u / 4 + v) + random.nextGaussian());
    }
    return Dataset.of(rows);
  }
}
