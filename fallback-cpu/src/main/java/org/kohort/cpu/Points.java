package org.kohort.cpu;

/** Vectors end to end in one array. The kernels write past a vector's end, so fill it in order. */
record Points(float[] values, int stride) {
  static Points of(int count, int coordinates) {
    return new Points(new float[count * coordinates + Kernels.WIDTH], coordinates);
  }

  /** Where a point starts. */
  int at(int point) {
    return point * stride;
  }
}
