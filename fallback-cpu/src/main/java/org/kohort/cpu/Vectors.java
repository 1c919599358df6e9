package org.kohort.cpu;

import java.util.concurrent.atomic.DoubleAdder;

/** Decides when the vector kernels run, without loading them. */
final class Vectors {
  private static final String MODULE = "jdk.incubator.vector";

  static final boolean PRESENT = isPresent();

  static final String ABSENCE_NOTICE =
      "the cpu backend is many times slower without vector instructions: start Java with"
          + " --add-modules "
          + MODULE;

  /** Scalar code does this many multiply-adds in the time that the JIT needs for the kernels. */
  private static final double JIT_COST =
      "always".equals(System.getProperty("kohort.cpu.vectors")) ? 0 : 1e8;

  private static final DoubleAdder WORK_SO_FAR = new DoubleAdder();

  private Vectors() {}

  /** True once this JVM's searches, the coming one included, repay compiling the kernels. */
  static boolean repay(double multiplyAdds) {
    WORK_SO_FAR.add(multiplyAdds);
    return PRESENT && WORK_SO_FAR.sum() >= JIT_COST;
  }

  /** Asks the class loader and not the boot layer, which omits a module added after start-up. */
  private static boolean isPresent() {
    try {
      Class.forName(MODULE + ".VectorSpecies", false, Vectors.class.getClassLoader());
      return true;
    } catch (ClassNotFoundException absent) {
      return false;
    }
  }
}
