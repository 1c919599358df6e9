package org.kohort.opencl;

import com.aparapi.Config;
import com.aparapi.internal.exception.AparapiException;
import com.aparapi.internal.model.ClassModel;
import com.aparapi.internal.model.Entrypoint;
import com.aparapi.internal.writer.KernelWriter;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.bcel.Repository;
import org.kohort.compute.KohortException;

/**
 * A Java kernel as OpenCL C. Aparapi only translates: its own runtime could not share the device's
 * buffers, and would fall back to a thread pool.
 *
 * @param parameters the fields that the kernel takes, in order; the number of the pass follows them
 */
record Translation(String source, List<String> parameters) {
  static final String ENTRY = "run";

  /** Java never fuses a multiplication with an addition unasked. */
  private static final String PRELUDE = Sources.ENABLE_FLOAT64 + "#pragma OPENCL FP_CONTRACT OFF\n";

  /** Aparapi's caches are not safe for threads. */
  static synchronized Translation of(Class<? extends WinnerKernel> kernel) {
    startAparapi();
    // It keeps bytecode by name, so a class that a notebook defines again would keep its old body.
    Repository.clearCache();
    try {
      Entrypoint entry = ClassModel.createClassModel(kernel).getEntrypoint();
      List<Field> fields = entry.getReferencedFields();
      for (Field field : fields) {
        if (field.getDeclaringClass() != WinnerKernel.class) {
          throw new KohortException(
              "%s uses the field %s; a metric can use only constants"
                  .formatted(kernel.getName(), field.getName()));
        }
      }
      return new Translation(
          PRELUDE + KernelWriter.writeToString(entry),
          fields.stream().map(Field::getName).toList());
    } catch (KohortException e) {
      throw e;
    } catch (AparapiException | RuntimeException | AssertionError e) {
      // Its other failures, as on a class without names for its locals, speak only of its insides.
      String reason = e instanceof AparapiException ? " (" + e.getMessage() + ")" : "";
      throw new KohortException(
          "Aparapi cannot translate %s%s; plain arithmetic compiled with javac -g is needed"
              .formatted(kernel.getName(), reason),
          e);
    }
  }

  /**
   * As it starts, Aparapi raises the level of the whole program's log handlers, which is undone
   * here. Its own log is silenced: it warns of every class attribute newer than Java 8.
   */
  private static void startAparapi() {
    Handler[] handlers = Logger.getLogger("").getHandlers();
    List<Level> levels = Arrays.stream(handlers).map(Handler::getLevel).toList();
    Logger.getLogger(Config.getLoggerName()).setLevel(Level.SEVERE);
    for (int i = 0; i < handlers.length; i++) {
      handlers[i].setLevel(levels.get(i));
    }
  }
}
