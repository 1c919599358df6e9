// Device memory: poisoned, guarded, and at addresses that mean nothing on the host.
#pragma once

#include <cstddef>
#include <cstdint>

namespace memory {

using Address = uint64_t;

Address allocate(size_t bytes);
void release(Address address);

// Where the host keeps these bytes, which must lie within one allocation.
char* resolve(Address address, size_t bytes);

// Fails if anything has been written just outside an allocation.
void check_guards();

// Fills with a pattern that is NaN as a float or a double, and far out of range as an index.
void poison(char* from, size_t bytes);

size_t bytes_in_use();
size_t live_allocations();

}  // namespace memory
