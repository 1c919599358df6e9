#include "kernels.h"

#include <cstring>
#include <functional>
#include <map>
#include <tuple>
#include <type_traits>
#include <utility>

#include "fibers.h"
#include "memory.h"
#include "status.h"
#include "tensor.h"

// The linker marks the ends of a named section.
extern "C" char __start_shared_memory[], __stop_shared_memory[];

namespace kernels {

long float64_steps = 0;
long atomics_64 = 0;

#include "builtins.h"
#include "portable.cu"
#include "tensor_builtins.h"

// After the builtins that it needs.
#include "tensor.cu"

struct Kernel {
  // Reads a launch's arguments, and gives the call that each thread makes.
  std::function<std::function<void()>(void**)> bind;
};

namespace {

template <typename T>
T read_argument(const void* parameter) {
  if constexpr (std::is_pointer_v<T>) {
    return reinterpret_cast<T>(memory::resolve(read_argument<memory::Address>(parameter), 1));
  } else {
    T value;
    std::memcpy(&value, parameter, sizeof value);
    return value;
  }
}

template <typename... Parameters, size_t... Index>
std::function<void()> call_of(void (*function)(Parameters...), void** parameters,
                              std::index_sequence<Index...>) {
  std::tuple arguments{read_argument<Parameters>(parameters[Index])...};
  return [function, arguments] { std::apply(function, arguments); };
}

template <typename... Parameters>
Kernel wrap(void (*function)(Parameters...)) {
  return {[function](void** parameters) {
    return call_of(function, parameters, std::index_sequence_for<Parameters...>());
  }};
}

}  // namespace

const Kernel* find(const std::string& name) {
#define ENTRY(function) {#function, wrap(function)},
  static const std::map<std::string, Kernel> all = {
#include "entries.inc"
  };
  auto found = all.find(name);
  return found == all.end() ? nullptr : &found->second;
}

std::function<void()> prepare(const Kernel& kernel, unsigned blocks, unsigned threads,
                              bool reversed, void** parameters) {
  require(threads == THREADS, kInvalidValue, "the kernels are written for another block size");
  return [=, call = kernel.bind(parameters)] {
    for (unsigned i = 0; i < blocks; i++) {
      blockIdx.x = reversed ? blocks - 1 - i : i;
      memory::poison(__start_shared_memory, __stop_shared_memory - __start_shared_memory);
      fibers::run_block(threads, reversed, call);
      tensor::check_copies();
    }
    memory::check_guards();
  };
}

}  // namespace kernels
