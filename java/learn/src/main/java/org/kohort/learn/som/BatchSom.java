package org.kohort.learn.som;

import java.util.function.Consumer;
import org.kohort.compute.Grid;
import org.kohort.compute.Lattice;
import org.kohort.compute.Wrap;
import org.kohort.data.Dataset;
import org.kohort.learn.Decay;
import org.kohort.learn.Scale;
import org.kohort.learn.Schedule;
import org.kohort.learn.Session;
import org.kohort.learn.Trainer;

/**
 * The batch self-organizing map: in each epoch every unit moves to the mean of the rows, weighted
 * by how near their winners are on the grid. Immutable; each setting returns a new trainer.
 */
public final class BatchSom implements Trainer<SomModel> {
  private final SomOptions options;

  BatchSom(SomOptions options) {
    this.options = options;
  }

  /** By default about 5 sqrt(rows) units, and at most 10,000. */
  public BatchSom size(int columns, int rows) {
    Grid size = Grid.rectangular(columns, rows);
    return with(next -> next.size = size);
  }

  /** Hexagonal by default. */
  public BatchSom lattice(Lattice lattice) {
    return with(next -> next.lattice = lattice);
  }

  /** No edges are joined by default. */
  public BatchSom wrap(Wrap wrap) {
    return with(next -> next.wrap = wrap);
  }

  /** Gaussian by default. */
  public BatchSom neighbourhood(Neighbourhood neighbourhood) {
    return with(next -> next.neighbourhood = neighbourhood);
  }

  /** The radius in the first and the last epoch. A radius of 0 gives k-means. */
  public BatchSom radius(double start, double end) {
    return radius(Schedule.between(start, end));
  }

  public BatchSom radius(Schedule radius) {
    for (double value : radius.values()) {
      if (!Double.isFinite(value) || value < 0) {
        throw new IllegalArgumentException("a radius must be 0 or more, not " + value);
      }
    }
    return with(next -> next.radius = radius);
  }

  /**
   * The share of the way to its mean that a unit moves in the first and last epoch; by default 1.
   */
  public BatchSom rate(double start, double end) {
    return rate(Schedule.between(start, end));
  }

  public BatchSom rate(Schedule rate) {
    for (double value : rate.values()) {
      if (Double.isNaN(value) || value < 0 || value > 1) {
        throw new IllegalArgumentException("a rate must be from 0 to 1, not " + value);
      }
    }
    return with(next -> next.rate = rate);
  }

  /** How the radius and the rate change; linearly by default. */
  public BatchSom decay(Decay decay) {
    return with(next -> next.decay = decay);
  }

  /** With 0, the starting codebook is the model. */
  public BatchSom epochs(int epochs) {
    if (epochs < 0) {
      throw new IllegalArgumentException("epochs must be 0 or more, not " + epochs);
    }
    return with(next -> next.epochs = epochs);
  }

  /** {@link Start#PCA} by default. */
  public BatchSom start(Start start) {
    return with(next -> next.start = start);
  }

  /** {@link Scale#STANDARD} by default. */
  public BatchSom scale(Scale scale) {
    return with(next -> next.scale = scale);
  }

  /** Seeds the sample and random starts; 1 by default. */
  public BatchSom seed(long seed) {
    return with(next -> next.seed = seed);
  }

  @Override
  public SomModel train(Dataset data, Session session) {
    return BatchTraining.run(options, data, session);
  }

  private BatchSom with(Consumer<SomOptions> change) {
    SomOptions next = options.copy();
    change.accept(next);
    return new BatchSom(next);
  }
}
