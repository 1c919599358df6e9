package org.kohort.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;

/** Starts the command line in a process of its own. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    loadVectorModule();
    // Java cannot tell whether standard error is a terminal, so the launch script says.
    var console =
        new Console(
            new FileOutputStream(FileDescriptor.out),
            new FileOutputStream(FileDescriptor.err),
            Boolean.getBoolean("kohort.terminal"));
    System.exit(Kohort.run(console, arguments));
  }

  /**
   * The flag --add-modules would print a warning on every run and switch off the JVM's archived
   * module graph. The jar's manifest exports the package that this calls.
   */
  private static void loadVectorModule() {
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, "jdk.incubator.vector");
    } catch (ReflectiveOperationException e) {
      // The cpu backend works without the module, and says that it is slower.
    }
  }
}
