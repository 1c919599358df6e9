package org.kohort.gpu;

import org.kohort.gpu.Device.Buffer;

/** The codebook as the filter reads it: centred, tiled, and with its terms of the error bound. */
final class Panel {
  final Matrix weights;
  final int units;
  final Buffer centre;
  final Buffer values;
  final Buffer biases;
  final Buffer norms;

  private final Device device;
  private final long places;

  Panel(Memory memory, Matrix weights) {
    this.weights = weights;
    device = memory.device();
    units = (int) weights.rows();
    places = Math.ceilDiv(weights.rows(), Layout.TILE) * Layout.TILE;
    long depth = (long) Math.ceilDiv(weights.pitch(), Layout.DEPTH) * Layout.DEPTH;
    centre = memory.allocate(weights.pitch(), Float.BYTES);
    // A scan fetches one step beyond the last tile.
    values = memory.allocate(places * depth + Layout.TILE * Layout.DEPTH, Float.BYTES);
    biases = memory.allocate(places, Float.BYTES);
    norms = memory.allocate(places, Float.BYTES);
  }

  /** Catches up with the weights. */
  void pack() {
    int pitch = weights.pitch();
    device.launchThreads(Kernel.FIND_CENTRE, pitch, weights.values(), units, pitch, centre);
    device.launchThreads(
        Kernel.PACK_UNITS,
        places,
        weights.values(),
        units,
        weights.quads(),
        centre,
        values,
        biases,
        norms);
  }
}
