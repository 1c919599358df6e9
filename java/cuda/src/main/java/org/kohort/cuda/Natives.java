package org.kohort.cuda;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Objects;
import org.kohort.compute.KohortException;

/**
 * Loads JCuda's native library from a folder that only this user can write to. Left to itself,
 * JCuda loads whatever has the right name in the shared temporary folder.
 */
final class Natives {
  private static final String TEMPORARY_FOLDER = "java.io.tmpdir";

  private static boolean loaded;

  private Natives() {}

  static synchronized void load() {
    if (loaded) {
      return;
    }
    String shared = System.getProperty(TEMPORARY_FOLDER);
    try {
      loadFrom(Files.createTempDirectory("kohort-jcuda-").toFile(), shared);
      loaded = true;
    } catch (IOException | ClassNotFoundException | LinkageError e) {
      throw new KohortException(
          "found a GPU, but JCuda's native library did not load; its jar is needed, and a"
              + " java.io.tmpdir that can be written to and run from (now "
              + shared
              + ")",
          e);
    }
  }

  /** JCuda has no setting for the folder but this property, which it reads as it initialises. */
  private static void loadFrom(File folder, String shared) throws ClassNotFoundException {
    System.setProperty(TEMPORARY_FOLDER, folder.getPath());
    try {
      Class.forName("jcuda.driver.JCudaDriver");
    } finally {
      System.setProperty(TEMPORARY_FOLDER, shared);
      removeUnpacked(folder);
    }
  }

  /** Windows keeps a loaded library, and another thread's file keeps the folder; both may stay. */
  private static void removeUnpacked(File folder) {
    File[] unpacked = folder.listFiles((_, name) -> name.contains("JCudaDriver"));
    for (File library : Objects.requireNonNullElse(unpacked, new File[0])) {
      library.delete();
    }
    folder.delete();
  }
}
