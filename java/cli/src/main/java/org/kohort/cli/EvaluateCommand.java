package org.kohort.cli;

import org.kohort.learn.Quality;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "evaluate",
    description = "Measure how well a model fits data.",
    sortOptions = false,
    abbreviateSynopsis = true)
final class EvaluateCommand implements Runnable {
  private final Console console;

  @Mixin ModelAndData inputs = new ModelAndData();

  @Option(names = "--json", description = Summary.JSON_HELP)
  boolean json;

  EvaluateCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    inputs.run(
        console,
        (engine, model, data) -> {
          Quality quality = engine.evaluate(model, data);
          console.print(
              new Summary()
                  .addPlacement(console.placement())
                  .addShape(model, quality.rows())
                  .addQuality(quality)
                  .format(json));
        });
  }
}
