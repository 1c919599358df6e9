package org.kohort.learn.som;

import java.util.Locale;
import org.kohort.data.Table;

/** Where a map's units begin. */
public sealed interface Start {
  /** Evenly over the plane of the two principal components: ordered from the first epoch. */
  Start PCA = FromData.PCA;

  /** On rows drawn at random, no row twice while any is left. */
  Start SAMPLE = FromData.SAMPLE;

  /** Uniformly at random within each column's range. */
  Start RANDOM = FromData.RANDOM;

  /** On these units, one a row, in the data's units. */
  static Start given(Table units) {
    return new Given(units);
  }

  /** One of pca, sample, random and given. */
  String label();

  /** The starts that need nothing but the data. */
  enum FromData implements Start {
    PCA,
    SAMPLE,
    RANDOM;

    @Override
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** See {@link Start#given}. */
  record Given(Table units) implements Start {
    @Override
    public String label() {
      return "given";
    }
  }
}
