package org.kohort.gpu;

import java.lang.foreign.MemorySegment;
import org.kohort.compute.Centre;
import org.kohort.compute.Rows;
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
  private final Buffer bulkLow;
  private final Buffer bulkHigh;
  private final int slots;
  private final Buffer copies;
  private final Buffer slotOf;

  Panel(Memory memory, Matrix weights, Rows rows) {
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
    slots = units + units / 2 + 1;
    copies = memory.allocate(slots, Layout.COPIES_BYTES);
    slotOf = memory.allocate(units, Integer.BYTES);
    bulkLow = memory.allocate(weights.pitch(), Float.BYTES);
    bulkHigh = memory.allocate(weights.pitch(), Float.BYTES);
    Centre.Bulk bulk = Centre.bulk(rows, weights.pitch());
    Copies.toDevice(MemorySegment.ofArray(bulk.low()), bulkLow);
    Copies.toDevice(MemorySegment.ofArray(bulk.high()), bulkHigh);
  }

  /** Catches up with the weights. */
  void pack() {
    int pitch = weights.pitch();
    device.launchThreads(
        Kernel.FIND_CENTRE, pitch, weights.values(), units, pitch, bulkLow, bulkHigh, centre);
    copies.clear();
    device.launchThreads(
        Kernel.FIND_COPIES, units, weights.values(), units, pitch, slots, copies, slotOf);
    device.launchThreads(
        Kernel.PACK_UNITS,
        places,
        weights.values(),
        units,
        weights.quads(),
        centre,
        copies,
        slotOf,
        values,
        biases,
        norms);
  }
}
