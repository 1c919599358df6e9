package org.kohort.learn.som;

import org.kohort.learn.Decay;
import org.kohort.learn.Schedule;

/**
 * How a map was trained, with every default settled.
 *
 * @param start the {@link Start#label} of its starting codebook
 */
public record SomSettings(
    Neighbourhood neighbourhood,
    Schedule radius,
    Schedule rate,
    Decay decay,
    int epochs,
    String start,
    long seed) {
  public double radiusAt(int epoch) {
    return radius.at(epoch, decay, epochs);
  }

  public double rateAt(int epoch) {
    return rate.at(epoch, decay, epochs);
  }
}
