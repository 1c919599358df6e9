// Finds the two lowest-numbered of each set of identical units, wherever they lie on the map. A
// thread owns one unit, and looks it up in a hash table that starts as zeros.
#include "layout.h"

FUNCTION int hash_of(GLOBAL const float* unit, int pitch) {
  unsigned hash = 0;
  for (int k = 0; k < pitch; k++) {
    // Adding zero makes -0 and +0 alike.
    hash = (hash ^ FLOAT_BITS(unit[k] + 0.0f)) * 0x85EBCA6Bu;
    hash ^= hash >> 15;
  }
  return (int)hash;
}

FUNCTION bool are_equal(GLOBAL const float* unit, GLOBAL const float* other, int pitch) {
  for (int k = 0; k < pitch; k++) {
    if (unit[k] != other[k]) {
      return false;
    }
  }
  return true;
}

// There are more slots than units.
KERNEL void find_copies(GLOBAL const float* weights, int units, int pitch, int slots,
                        GLOBAL Copies* table, GLOBAL int* slot_of) {
  if (ITEM >= units) {
    return;
  }
  GLOBAL const float* own = weights + ITEM * pitch;
  int seniority = units - (int)ITEM;
  int slot = scatter(hash_of(own, pitch), slots);
  while (true) {
    int member = ATOMIC_SET_IF_ZERO(&table[slot].member, seniority);
    if (member == 0 || are_equal(own, weights + (i64)(units - member) * pitch, pitch)) {
      break;
    }
    slot = slot + 1 < slots ? slot + 1 : 0;
  }
  int first = ATOMIC_MAX(&table[slot].first, seniority);
  ATOMIC_MAX(&table[slot].second, min(first, seniority));
  slot_of[ITEM] = slot;
}
