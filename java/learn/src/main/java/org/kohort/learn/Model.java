package org.kohort.learn;

import org.kohort.compute.Codebook;
import org.kohort.data.Table;

/** A trained codebook with the scaling of its columns. Immutable; it holds no device memory. */
public interface Model {
  Scaling scaling();

  /** The name of the metric that it was trained with. Only an engine of that metric applies it. */
  String metric();

  /** The units in the scaled space. */
  Codebook codebook();

  /** The units in the data's own units, one a row. */
  default Table units() {
    return scaling().toData(codebook());
  }
}
