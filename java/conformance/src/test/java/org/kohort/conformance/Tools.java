package org.kohort.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.opentest4j.TestAbortedException;

/** Finds and runs the programs that some tests need, and skips those tests where one is missing. */
final class Tools {
  static final Path ROOT = Path.of(System.getProperty("kohort.root"));
  static final Path KERNELS = ROOT.resolve("kernels");
  static final Path MODULE = ROOT.resolve("java/conformance");

  private Tools() {}

  /** The program from the PATH, or from where .ci/install-gpu-tools puts it. */
  static Path require(String program, String purpose) {
    return Stream.concat(
            Arrays.stream(System.getenv("PATH").split(File.pathSeparator)).map(Path::of),
            Stream.of(ROOT.resolve(".tools/ptxas/bin")))
        .map(folder -> folder.resolve(program))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(() -> missing(program, purpose));
  }

  /** What to throw to skip a test, noted for bin/test to list. Fails if skips are forbidden. */
  static TestAbortedException missing(String tool, String purpose) {
    String line = tool + ": " + purpose;
    assertNull(
        System.getenv("KOHORT_NO_SKIPS"), "KOHORT_NO_SKIPS forbids skipping for want of " + line);
    Path list = MODULE.resolve("target/skipped-tools.txt");
    try {
      if (!Files.exists(list) || !Files.readAllLines(list).contains(line)) {
        Files.write(list, List.of(line), CREATE, APPEND);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new TestAbortedException(line);
  }

  /** The command that runs a class in a fresh JVM, with a temporary folder of its own. */
  static ProcessBuilder java(String classPath, Path temporary, Class<?> main) {
    return new ProcessBuilder(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "--enable-native-access=ALL-UNNAMED",
        "-Djava.io.tmpdir=" + temporary,
        "-cp",
        classPath,
        main.getName());
  }

  /** What a command printed. It must succeed. */
  static String run(ProcessBuilder command) throws IOException {
    Process process = command.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, process.onExit().join().exitValue(), command.command() + "\n" + output);
    return output;
  }

  static String run(Object... command) throws IOException {
    return run(new ProcessBuilder(Arrays.stream(command).map(String::valueOf).toList()));
  }
}
