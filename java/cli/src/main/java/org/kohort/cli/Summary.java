package org.kohort.cli;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.kohort.compute.Grid;
import org.kohort.learn.Model;
import org.kohort.learn.Placement;
import org.kohort.learn.Quality;
import tools.jackson.jr.ob.JSON;

/** Named figures, shown as aligned lines or as one JSON object. */
final class Summary {
  static final String JSON_HELP = "Print one JSON object.";

  private static final MathContext SHOWN_DIGITS = new MathContext(6);
  private static final int ITEMS_SHOWN = 12;

  private final Map<String, Object> figures = new LinkedHashMap<>();

  Summary add(String name, Object value) {
    figures.put(name, value instanceof Enum<?> choice ? Words.of(choice) : value);
    return this;
  }

  Summary addPlacement(Placement placement) {
    return add("backend", placement.backend()).add("device", placement.device());
  }

  Summary addShape(Model model, long rows) {
    Grid grid = model.codebook().grid();
    return add("rows", rows)
        .add("columns", model.codebook().columns())
        .add("units", grid.units())
        .add("grid", grid.columns() + "x" + grid.rows())
        .add("lattice", grid.lattice())
        .add("wrap", grid.wrap());
  }

  Summary addQuality(Quality quality) {
    return add("quantization_error", quality.quantizationError())
        .add("topographic_error", quality.topographicError())
        .add("empty_units", quality.emptyUnits());
  }

  String format(boolean json) {
    if (json) {
      return JSON.std.asString(figures) + "\n";
    }
    int width = figures.keySet().stream().mapToInt(String::length).max().orElse(0) + 2;
    var text = new StringBuilder();
    figures.forEach((name, value) ->
        text.append(name.replace('_', ' '))
            .repeat(' ', width - name.length())
            .append(Console.oneLine(show(value)))
            .append('\n'));
    return text.toString();
  }

  private static String show(Object value) {
    return switch (value) {
      case Double number when Double.isFinite(number) ->
          new BigDecimal(number).round(SHOWN_DIGITS).stripTrailingZeros().toPlainString();
      case List<?> items ->
          items.stream()
              .limit(ITEMS_SHOWN)
              .map(Summary::show)
              .collect(Collectors.joining(", ", "", items.size() > ITEMS_SHOWN ? ", ..." : ""));
      default -> value.toString();
    };
  }
}
