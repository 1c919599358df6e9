package org.kohort.learn;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ScheduleTest {
  @Test
  void linearDecayTakesEqualStepsAndGeometricEqualRatios() {
    Schedule schedule = Schedule.between(8, 1);
    assertArrayEquals(new double[] {8, 4.5, 1}, values(schedule, Decay.LINEAR, 3));
    assertArrayEquals(new double[] {8, 4, 2, 1}, values(schedule, Decay.GEOMETRIC, 4), 1e-14);
  }

  /** A bubble whose last radius fell a rounding short of 1 would lose its neighbours. */
  @ParameterizedTest
  @EnumSource
  void bothEndsAreMetExactly(Decay decay) {
    var random = new SplittableRandom(1);
    for (int epochs = 2; epochs < 100; epochs++) {
      double start = random.nextDouble(1, 50);
      double[] values = values(Schedule.between(start, 1), decay, epochs);
      assertEquals(start, values[0]);
      assertEquals(1, values[epochs - 1]);
    }
  }

  @ParameterizedTest
  @EnumSource
  void oneEpochTakesTheStartAndZeroStaysZero(Decay decay) {
    assertArrayEquals(new double[] {5}, values(Schedule.between(5, 1), decay, 1));
    assertArrayEquals(new double[3], values(Schedule.between(0, 0), decay, 3));
  }

  @ParameterizedTest
  @EnumSource
  void listedValuesIgnoreTheDecay(Decay decay) {
    assertArrayEquals(new double[] {1, 3, 0}, values(Schedule.of(1, 3, 0), decay, 3));
  }

  private static double[] values(Schedule schedule, Decay decay, int epochs) {
    schedule.check("radius", decay, epochs);
    return IntStream.range(0, epochs)
        .mapToDouble(epoch -> schedule.at(epoch, decay, epochs))
        .toArray();
  }
}
