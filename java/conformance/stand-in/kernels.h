// The project's kernels, compiled for the host.
#pragma once

#include <string>

namespace kernels {

struct Kernel;

// Counts the float64 fused multiply-adds that kernels have done, which are the costly ones.
extern long float64_steps;

// Null if no kernel has that name.
const Kernel* find(const std::string& name);

// Runs a whole launch. `parameters` points to each argument, as in cuLaunchKernel.
void run(const Kernel& kernel, unsigned blocks, unsigned threads, bool reversed, void** parameters);

}  // namespace kernels
