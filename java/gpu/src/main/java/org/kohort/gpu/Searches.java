package org.kohort.gpu;

import java.util.List;

/** A backend's kinds of search, best first. */
final class Searches {
  /** The system property that names a kind to use for every job, where the backend has it. */
  static final String FORCED = "kohort.gpu.search";

  private final List<SearchKind> kinds;

  Searches(List<SearchKind> kinds) {
    String forced = System.getProperty(FORCED);
    List<SearchKind> named = kinds.stream().filter(kind -> kind.name().equals(forced)).toList();
    this.kinds = named.isEmpty() ? List.copyOf(kinds) : named;
  }

  SearchKind choose(long rows, int columns, int units) {
    return kinds.stream()
        .filter(kind -> kind.suits(rows, columns, units))
        .findFirst()
        .orElse(kinds.getLast());
  }
}
