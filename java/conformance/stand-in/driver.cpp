// The part of the CUDA driver API that Kohort calls, as strict as a real driver or stricter.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <list>
#include <map>
#include <mutex>
#include <string>

#include "kernels.h"
#include "memory.h"
#include "status.h"

#define EXPORT extern "C" __attribute__((visibility("default")))

namespace {

struct Function {
  const kernels::Kernel* kernel;
  bool reversed;
};

struct Module {
  std::string ptx;
  std::list<Function> functions;
};

std::mutex lock;
bool initialized = false;
int context_holders = 0;  // Its address serves as the one context.
thread_local int context_depth = 0;
std::list<Module> modules;

// Each starts from the environment variable KOHORT_STAND_IN_<name>, if that is set.
long& setting(const std::string& name) {
  static std::map<std::string, long> settings = [] {
    std::map<std::string, long> all = {{"REVERSED", 0},    {"VERSION", 12000},
                                       {"DEVICES", 1},     {"CAPABILITY", 80},
                                       {"INIT_STATUS", 0}, {"MEMORY", 16L << 30}};
    for (auto& [key, value] : all) {
      if (const char* text = getenv(("KOHORT_STAND_IN_" + key).c_str())) value = atol(text);
    }
    return all;
  }();
  return settings.at(name);
}

size_t free_bytes() {
  size_t total = setting("MEMORY");
  return total > memory::bytes_in_use() ? total - memory::bytes_in_use() : 0;
}

// Runs one driver call. An empty reason marks a failure that is no misuse.
template <typename Call>
int locked(Call call) {
  std::lock_guard<std::mutex> held(lock);
  try {
    call();
    return kSuccess;
  } catch (const Failure& failure) {
    if (!failure.reason.empty()) fprintf(stderr, "stand-in driver: %s\n", failure.reason.c_str());
    return failure.status;
  }
}

template <typename Call>
int on_device(int device, Call call) {
  return locked([&] {
    require(initialized, kNotInitialized, "cuInit has not been called");
    require(device == 0, kInvalidDevice, "no such device");
    call();
  });
}

template <typename Call>
int in_context(Call call) {
  return locked([&] {
    require(context_depth > 0 && context_holders > 0, kInvalidContext, "no context is current");
    call();
  });
}

std::list<Module>::iterator loaded(const Module* module) {
  for (auto each = modules.begin(); each != modules.end(); ++each) {
    if (&*each == module) return each;
  }
  throw Failure{kInvalidHandle, "the module is not loaded"};
}

}  // namespace

// For tests: changes a setting, and returns what it was.
EXPORT long stand_in_set(const char* name, long value) {
  std::lock_guard<std::mutex> held(lock);
  std::swap(setting(name), value);
  return value;
}

// For tests: the allocations, modules and holds on the context that have not been given back.
EXPORT long stand_in_live_objects() {
  std::lock_guard<std::mutex> held(lock);
  return memory::live_allocations() + modules.size() + context_holders;
}

EXPORT long stand_in_float64_steps() {
  std::lock_guard<std::mutex> held(lock);
  return kernels::float64_steps;
}

EXPORT int cuDriverGetVersion(int* version) {
  return locked([&] { *version = setting("VERSION"); });
}

EXPORT int cuInit(unsigned flags) {
  return locked([&] {
    require(flags == 0, kInvalidValue, "cuInit takes no flags");
    require(setting("INIT_STATUS") == 0, static_cast<Status>(setting("INIT_STATUS")), "");
    require(setting("DEVICES") > 0, kNoDevice, "");
    initialized = true;
  });
}

EXPORT int cuDeviceGetCount(int* count) {
  return on_device(0, [&] { *count = 1; });
}

EXPORT int cuDeviceGet(int* device, int ordinal) {
  return on_device(ordinal, [&] { *device = ordinal; });
}

EXPORT int cuDeviceGetName(char* name, int length, int device) {
  return on_device(device, [&] { snprintf(name, length, "Stand-in on the CPU (not a GPU)"); });
}

EXPORT int cuDeviceGetAttribute(int* value, int attribute, int device) {
  constexpr int kProcessors = 16, kMajor = 75, kMinor = 76;
  return on_device(device, [&] {
    long capability = setting("CAPABILITY");
    std::map<int, long> known = {
        {kProcessors, 1}, {kMajor, capability / 10}, {kMinor, capability % 10}};
    require(known.count(attribute), kInvalidValue, "that attribute is not modelled");
    *value = known[attribute];
  });
}

EXPORT int cuDevicePrimaryCtxRetain(void** context, int device) {
  return on_device(device, [&] {
    context_holders++;
    *context = &context_holders;
  });
}

EXPORT int cuDevicePrimaryCtxRelease_v2(int device) {
  return on_device(device, [&] {
    require(context_holders > 0, kInvalidContext, "the context was not retained");
    context_holders--;
  });
}

EXPORT int cuCtxPushCurrent_v2(void* context) {
  return locked([&] {
    require(context == &context_holders && context_holders > 0, kInvalidContext, "no such context");
    context_depth++;
  });
}

EXPORT int cuCtxPopCurrent_v2(void** context) {
  return in_context([&] {
    context_depth--;
    if (context) *context = &context_holders;
  });
}

EXPORT int cuCtxSynchronize() {
  return in_context([] {});
}

EXPORT int cuStreamCreate(void** stream, unsigned) {
  return in_context([&] { *stream = &modules; });
}

EXPORT int cuStreamDestroy_v2(void*) {
  return in_context([] {});
}

EXPORT int cuModuleLoadData(Module** module, const char* image) {
  return in_context([&] {
    require(strstr(image, "\n.version "), kInvalidPtx, "the image is not PTX");
    *module = &modules.emplace_back(Module{image, {}});
  });
}

EXPORT int cuModuleUnload(Module* module) {
  return in_context([&] { modules.erase(loaded(module)); });
}

// A function keeps the thread order that was set when it was looked up.
EXPORT int cuModuleGetFunction(Function** function, Module* module, const char* name) {
  return in_context([&] {
    const kernels::Kernel* kernel = kernels::find(name);
    bool in_ptx =
        loaded(module)->ptx.find(".entry " + std::string(name) + "(") != std::string::npos;
    require(kernel && in_ptx, kNotFound, "the kernel is not in both the source and the PTX");
    *function = &module->functions.emplace_back(Function{kernel, setting("REVERSED") != 0});
  });
}

EXPORT int cuMemGetInfo_v2(size_t* free, size_t* total) {
  return in_context([&] {
    *free = free_bytes();
    *total = setting("MEMORY");
  });
}

EXPORT int cuMemAlloc_v2(memory::Address* address, size_t bytes) {
  return in_context([&] {
    require(bytes > 0, kInvalidValue, "an allocation cannot be empty");
    require(bytes <= free_bytes(), kOutOfMemory, "");
    *address = memory::allocate(bytes);
  });
}

EXPORT int cuMemFree_v2(memory::Address address) {
  return in_context([&] { memory::release(address); });
}

EXPORT int cuMemcpyHtoD_v2(memory::Address to, const void* from, size_t bytes) {
  return in_context([&] { memcpy(memory::resolve(to, bytes), from, bytes); });
}

EXPORT int cuMemcpyDtoH_v2(void* to, memory::Address from, size_t bytes) {
  return in_context([&] { memcpy(to, memory::resolve(from, bytes), bytes); });
}

EXPORT int cuMemsetD8_v2(memory::Address to, unsigned char value, size_t bytes) {
  return in_context([&] { memset(memory::resolve(to, bytes), value, bytes); });
}

EXPORT int cuLaunchKernel(Function* function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
                          unsigned block_x, unsigned block_y, unsigned block_z,
                          unsigned shared_bytes, void* stream, void** parameters, void** extra) {
  return in_context([&] {
    require(grid_x >= 1 && grid_x <= INT32_MAX, kInvalidValue, "no grid has that size");
    require(grid_y == 1 && grid_z == 1 && block_y == 1 && block_z == 1 && shared_bytes == 0 &&
                !stream && !extra,
            kInvalidValue, "only plain one-dimensional launches are modelled");
    kernels::run(*function->kernel, grid_x, block_x, function->reversed, parameters);
  });
}
