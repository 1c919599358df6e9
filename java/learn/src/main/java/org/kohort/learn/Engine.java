package org.kohort.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.kohort.compute.Backend;
import org.kohort.compute.Feed;
import org.kohort.compute.Rows;
import org.kohort.compute.Units;
import org.kohort.data.Dataset;

/** Trains and applies models on a backend. Any number of threads may use one engine. */
public final class Engine implements AutoCloseable {
  /** The backend name that stands for the fastest one for each job. */
  public static final String AUTO = "auto";

  private final Backends backends;
  private final Listener listener;

  private Engine(Backends backends, Listener listener) {
    this.backends = backends;
    this.listener = listener;
  }

  /** An engine that picks the fastest backend for each job, and uses all cores. */
  public static Engine best() {
    return open(AUTO);
  }

  /** An engine on the named backend, which either runs or fails. */
  public static Engine open(String backend) {
    return open(backend, allCores());
  }

  public static Engine open(String backend, int threads) {
    return open(backend, threads, Listener.LOG);
  }

  public static Engine open(String backend, int threads, Listener listener) {
    if (threads < 1) {
      throw new IllegalArgumentException("threads must be at least 1, not " + threads);
    }
    return new Engine(new Backends(backend, threads), listener);
  }

  /** The number of threads used unless another is given. */
  public static int allCores() {
    return Runtime.getRuntime().availableProcessors();
  }

  /**
   * Lets the backends prepare in the background. Optional: called before reading the data, it
   * shortens a program's first job by a few tenths of a second.
   */
  public static void warmUp() {
    Backends.warmUp();
  }

  /** Tries every installed backend, and says what each found. */
  public static List<BackendStatus> survey() {
    return Backends.survey(allCores());
  }

  public <M extends Model> M fit(Trainer<M> trainer, Dataset data) {
    return trainer.train(data, new Session(backends, listener));
  }

  /** Finds each row's nearest units. The data's columns are matched to the model's by name. */
  public Matches match(Model model, Dataset data) {
    var batches = new ArrayList<Matches>();
    match(model, data, batches::add);
    return Matches.join(batches);
  }

  /** The same in constant memory: hands over the matches a batch at a time, in row order. */
  public void match(Model model, Dataset data, Consumer<Matches> batches) {
    Rows rows = data.rows(model.scaling().axes());
    Backend backend = new Session(backends, listener).backendFor(rows, model.codebook().units(), 1);
    try (Units units = backend.load(model.codebook());
        Feed feed = units.bind(rows)) {
      Matches.forEachBatch(feed, rows.count(), listener, batches);
    }
  }

  /** Measures how well a model fits the data. */
  public Quality evaluate(Model model, Dataset data) {
    var meter = new QualityMeter(model.codebook().grid());
    match(model, data, meter);
    return meter.result();
  }

  @Override
  public void close() {
    backends.close();
  }
}
