package org.kohort.cpu;

import java.util.SplittableRandom;

/**
 * Orders units so that each run of {@link Kernels#WIDTH} lies close together, by cutting them in
 * two across their longest direction, again and again. On an ordered map the runs are patches of
 * the lattice; on an unordered one, such as a sample start, they are compact all the same.
 */
final class Bisection {
  private final int[] units;
  private final float[][] positions;
  private final int dimensions;
  private final long[] keys;
  private final SplittableRandom pivots = new SplittableRandom(0);

  private Bisection(int[] units, float[][] positions, int dimensions) {
    this.units = units;
    this.positions = positions;
    this.dimensions = dimensions;
    keys = new long[units.length];
  }

  static void sort(int[] units, float[][] positions, int dimensions) {
    new Bisection(units, positions, dimensions).cut(0, units.length);
  }

  private void cut(int from, int to) {
    int tiles = Math.ceilDiv(to - from, Kernels.WIDTH);
    if (tiles < 2) {
      return;
    }
    float[] start = furthest(positions[units[from]], from, to);
    float[] end = furthest(start, from, to);
    for (int i = from; i < to; i++) {
      keys[i] = key(units[i], start, end);
    }
    int middle = from + tiles / 2 * Kernels.WIDTH;
    select(from, to - 1, middle);
    for (int i = from; i < to; i++) {
      units[i] = (int) keys[i];
    }
    cut(from, middle);
    cut(middle, to);
  }

  /** Orders units along the line from start to end, and holds the unit in its low half. */
  private long key(int unit, float[] start, float[] end) {
    float along = distance(positions[unit], start) - distance(positions[unit], end);
    int bits = Float.floatToRawIntBits(along);
    return (long) (bits < 0 ? bits ^ Integer.MAX_VALUE : bits) << Integer.SIZE | unit;
  }

  /**
   * Quickselect: leaves the keys that sort before place {@code rank} before it. All keys differ.
   */
  private void select(int first, int last, int rank) {
    int low = first;
    int high = last;
    while (low < high) {
      int place = partition(low, high, pivots.nextInt(low, high + 1));
      low = place <= rank ? place + 1 : low;
      high = place >= rank ? place - 1 : high;
    }
  }

  private int partition(int low, int high, int pivot) {
    long dividing = keys[pivot];
    keys[pivot] = keys[high];
    int place = low;
    for (int i = low; i < high; i++) {
      long key = keys[i];
      keys[i] = keys[place];
      keys[place] = key;
      place += key < dividing ? 1 : 0;
    }
    keys[high] = keys[place];
    keys[place] = dividing;
    return place;
  }

  private float[] furthest(float[] origin, int from, int to) {
    float[] furthest = origin;
    float most = 0;
    for (int i = from; i < to; i++) {
      float distance = distance(positions[units[i]], origin);
      if (distance > most) {
        most = distance;
        furthest = positions[units[i]];
      }
    }
    return furthest;
  }

  private float distance(float[] a, float[] b) {
    return Kernels.squaredDistance(a, 0, b, 0, dimensions);
  }
}
