package org.kohort.learn.som;

import java.util.SplittableRandom;
import org.kohort.compute.Rows;

/**
 * The two leading principal components, by power iteration on a sample of the rows. No covariance
 * matrix is formed, so the cost grows with the columns and not their square.
 */
final class PrincipalPlane {
  private static final int SAMPLE_VALUES = 1 << 19;
  private static final int MIN_SAMPLE_ROWS = 64;
  private static final int MAX_SAMPLE_ROWS = 8192;

  /** Iteration is slow only between components of like size, where either serves as a start. */
  private static final int VALUES_PER_COMPONENT = 1 << 23;

  private static final int MIN_ITERATIONS = 12;
  private static final double SETTLED = 1e-7;

  private final double[] mean;
  private final Component first;
  private final Component second;

  private record Component(double[] direction, double deviation) {}

  private PrincipalPlane(double[] mean, Component first, Component second) {
    this.mean = mean;
    this.first = first;
    this.second = second;
  }

  static PrincipalPlane of(Rows rows, double[] mean) {
    // The plane is a property of the data, so the user's seed plays no part.
    var random = new SplittableRandom(0);
    double[][] sample = centredSample(rows, mean, random);
    Component first = leading(sample, random);
    for (double[] row : sample) {
      addMultiple(row, -dot(row, first.direction), first.direction);
    }
    return new PrincipalPlane(mean, first, leading(sample, random));
  }

  /** How many times longer than wide the data is. */
  double aspect() {
    return first.deviation == 0 ? 1 : Math.max(1, first.deviation / second.deviation);
  }

  /** Writes the point that is so many standard deviations from the mean along each component. */
  void point(double along, double aside, float[] into, int from) {
    double a = along * first.deviation;
    double b = aside * second.deviation;
    for (int k = 0; k < mean.length; k++) {
      into[from + k] = (float) (mean[k] + a * first.direction[k] + b * second.direction[k]);
    }
  }

  /** One row from each of many equal stretches: fair to sorted and to periodic files. */
  private static double[][] centredSample(Rows rows, double[] mean, SplittableRandom random) {
    int wanted = Math.clamp(SAMPLE_VALUES / mean.length, MIN_SAMPLE_ROWS, MAX_SAMPLE_ROWS);
    var sample = new double[(int) Math.min(wanted, rows.count())][mean.length];
    var row = new float[mean.length];
    for (int i = 0; i < sample.length; i++) {
      long from = rows.count() * i / sample.length;
      rows.read(random.nextLong(from, rows.count() * (i + 1) / sample.length), 1, row);
      subtract(row, mean, sample[i]);
    }
    return sample;
  }

  private static Component leading(double[][] sample, SplittableRandom random) {
    int columns = sample[0].length;
    var direction = new double[columns];
    for (int k = 0; k < columns; k++) {
      direction[k] = random.nextDouble(-1, 1);
    }
    normalise(direction);
    long iterations =
        Math.clamp(VALUES_PER_COMPONENT / columns / sample.length, MIN_ITERATIONS, 1000);
    double scatter = 0;
    for (int i = 0; i < iterations; i++) {
      var next = new double[columns];
      for (double[] row : sample) {
        addMultiple(next, dot(row, direction), row);
      }
      scatter = normalise(next);
      addMultiple(direction, -1, next);
      double change = Math.sqrt(dot(direction, direction));
      direction = next;
      if (change < SETTLED) {
        break;
      }
    }
    return new Component(direction, Math.sqrt(scatter / sample.length));
  }

  /** Scales a vector to length 1, unless it is zero, and returns the length that it had. */
  private static double normalise(double[] vector) {
    double length = Math.sqrt(dot(vector, vector));
    for (int k = 0; length > 0 && k < vector.length; k++) {
      vector[k] /= length;
    }
    return length;
  }

  private static void subtract(float[] row, double[] mean, double[] into) {
    for (int k = 0; k < into.length; k++) {
      into[k] = row[k] - mean[k];
    }
  }

  private static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int k = 0; k < a.length; k++) {
      sum += a[k] * b[k];
    }
    return sum;
  }

  private static void addMultiple(double[] target, double multiple, double[] source) {
    for (int k = 0; k < target.length; k++) {
      target[k] += multiple * source[k];
    }
  }
}
