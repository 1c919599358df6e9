package org.kohort.data;

import java.util.List;
import org.kohort.compute.Rows;

/** Reads a data set's values back. */
final class Stored {
  private Stored() {}

  static List<Axis> axes(Dataset data) {
    return data.summaries().stream().map(ColumnSummary::axis).toList();
  }

  static float[] values(Dataset data) {
    return values(data.rows(axes(data)));
  }

  static float[] values(Rows rows) {
    var values = new float[(int) rows.count() * rows.columns()];
    rows.read(0, (int) rows.count(), values);
    return values;
  }
}
