package org.kohort.cpu;

import java.util.Arrays;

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
      float along = distance(positions[units[i]], start) - distance(positions[units[i]], end);
      int bits = Float.floatToRawIntBits(along);
      keys[i] = (long) (bits < 0 ? bits ^ Integer.MAX_VALUE : bits) << Integer.SIZE | units[i];
    }
    Arrays.sort(keys, from, to);
    for (int i = from; i < to; i++) {
      units[i] = (int) keys[i];
    }
    int middle = from + tiles / 2 * Kernels.WIDTH;
    cut(from, middle);
    cut(middle, to);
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
