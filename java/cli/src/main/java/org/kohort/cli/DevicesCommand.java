package org.kohort.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.kohort.learn.BackendStatus;
import org.kohort.learn.Engine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "devices", description = "List the backends, and the device that each finds.")
final class DevicesCommand implements Runnable {
  private final Console console;

  @Option(names = "--json", description = Summary.JSON_HELP)
  boolean json;

  DevicesCommand(Console console) {
    this.console = console;
  }

  @Override
  public void run() {
    List<BackendStatus> backends = Engine.survey();
    var summary = new Summary();
    if (json) {
      summary.add("backends", backends.stream().map(DevicesCommand::fields).toList());
    } else {
      backends.forEach(backend -> summary.add(backend.name(), inWords(backend)));
    }
    console.print(summary.format(json));
  }

  private static Map<String, Object> fields(BackendStatus backend) {
    var fields = new LinkedHashMap<String, Object>();
    fields.put("name", backend.name());
    fields.put("available", backend.available());
    fields.put(backend.available() ? "device" : "reason", backend.detail());
    fields.put("notices", backend.notices());
    return fields;
  }

  private static String inWords(BackendStatus backend) {
    var parts = new ArrayList<>(backend.notices());
    parts.addFirst(backend.available() ? backend.detail() : "not available: " + backend.detail());
    return String.join("; ", parts);
  }
}
