package org.kohort.learn;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.kohort.compute.Backend;
import org.kohort.compute.BackendProvider;
import org.kohort.compute.Handle;
import org.kohort.compute.KohortException;

/** The installed backends: chooses one for each job, and keeps it open until the engine closes. */
final class Backends {
  private final Handle handle = new Handle("engine");
  private final List<BackendProvider> candidates;
  private final int threads;
  private final Map<String, Backend> opened = new HashMap<>();
  private final Map<String, String> failures = new HashMap<>();

  record Choice(Backend backend, Placement placement) {}

  Backends(String name, int threads) {
    this(name, threads, installed());
  }

  Backends(String name, int threads, List<BackendProvider> providers) {
    if (threads < 1) {
      throw new IllegalArgumentException("threads must be at least 1, not " + threads);
    }
    this.threads = threads;
    if (name.equals(Engine.AUTO)) {
      candidates = providers.stream().filter(provider -> provider.rank() >= 0).toList();
      return;
    }
    candidates = providers.stream().filter(provider -> provider.name().equals(name)).toList();
    if (candidates.isEmpty()) {
      var names = providers.stream().map(BackendProvider::name).toList();
      throw new IllegalArgumentException(
          "no backend is named \""
              + name
              + "\" (there are auto, "
              + String.join(", ", names)
              + ")");
    }
    try {
      opened.put(name, candidates.getFirst().open(threads));
    } catch (KohortException e) {
      throw new KohortException("the " + name + " backend cannot run: " + e.getMessage(), e);
    }
  }

  private static List<BackendProvider> installed() {
    return ServiceLoader.load(BackendProvider.class, Backends.class.getClassLoader()).stream()
        .map(ServiceLoader.Provider::get)
        .sorted(Comparator.comparingInt(BackendProvider::rank).reversed())
        .toList();
  }

  static void warmUp() {
    installed().forEach(BackendProvider::warmUp);
  }

  static List<BackendStatus> survey(int threads) {
    var statuses = new ArrayList<BackendStatus>();
    for (BackendProvider provider : installed()) {
      try (Backend backend = provider.open(threads)) {
        statuses.add(new BackendStatus(provider.name(), true, backend.device(), backend.notices()));
      } catch (KohortException e) {
        statuses.add(
            new BackendStatus(provider.name(), false, String.valueOf(e.getMessage()), List.of()));
      }
    }
    return statuses;
  }

  /** Automatic choice is only ever among Euclidean backends. */
  String metric() {
    return candidates.isEmpty() ? BackendProvider.EUCLIDEAN : candidates.getFirst().metric();
  }

  /** The best backend that runs and that a job of this many multiply-adds repays. */
  synchronized Choice choose(double work) {
    handle.requireOpen();
    var notices = new ArrayList<String>();
    for (BackendProvider provider : candidates) {
      String name = provider.name();
      if (candidates.size() > 1 && work < provider.smallestWorthwhileJob()) {
        notices.add(name + " passed over: the job is too small to repay starting it");
        continue;
      }
      tryToOpen(provider);
      Backend backend = opened.get(name);
      if (backend != null) {
        notices.addAll(backend.notices());
        return new Choice(backend, new Placement(name, backend.device(), List.copyOf(notices)));
      }
      notices.add(name + " passed over: " + failures.get(name));
    }
    notices.add("kohort-cpu must be on the class path");
    throw new KohortException("no backend can run: " + String.join("; ", notices));
  }

  private void tryToOpen(BackendProvider provider) {
    String name = provider.name();
    if (!opened.containsKey(name) && !failures.containsKey(name)) {
      try {
        opened.put(name, provider.openIfWorthwhile(threads));
      } catch (KohortException e) {
        failures.put(name, String.valueOf(e.getMessage()));
      }
    }
  }

  synchronized void close() {
    if (handle.close()) {
      opened.values().forEach(Backend::close);
    }
  }
}
