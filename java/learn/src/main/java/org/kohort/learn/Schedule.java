package org.kohort.learn;

import java.util.Arrays;
import java.util.List;

/** A setting's value in each epoch. */
public sealed interface Schedule {
  /** From {@code start} in the first epoch to {@code end} in the last, by the trainer's decay. */
  static Schedule between(double start, double end) {
    return new Between(start, end);
  }

  /** One value for each epoch. */
  static Schedule of(double... values) {
    return new Listed(Arrays.stream(values).boxed().toList());
  }

  /** The values that define the schedule; all others lie between them. */
  List<Double> values();

  /** Refuses a decay or a number of epochs that the schedule cannot follow. */
  void check(String setting, Decay decay, int epochs);

  double at(int epoch, Decay decay, int epochs);

  /** See {@link Schedule#between}. */
  record Between(double start, double end) implements Schedule {
    @Override
    public List<Double> values() {
      return List.of(start, end);
    }

    @Override
    public void check(String setting, Decay decay, int epochs) {
      if (decay == Decay.GEOMETRIC && start != end && Math.min(start, end) == 0) {
        throw new IllegalArgumentException(
            "a " + setting + " cannot decay geometrically from " + start + " to " + end);
      }
    }

    @Override
    public double at(int epoch, Decay decay, int epochs) {
      return decay.at(start, end, epoch, epochs);
    }
  }

  /** See {@link Schedule#of}. */
  record Listed(List<Double> values) implements Schedule {
    public Listed {
      values = List.copyOf(values);
    }

    @Override
    public void check(String setting, Decay decay, int epochs) {
      if (values.size() != epochs) {
        throw new IllegalArgumentException(
            "the " + setting + " has " + values.size() + " values for " + epochs + " epochs");
      }
    }

    @Override
    public double at(int epoch, Decay decay, int epochs) {
      return values.get(epoch);
    }
  }
}
