// All the portable kernels as one program, for CUDA C++ and OpenCL C alike.
#include "float32.cu"
#include "move_to_mean.cu"
#include "rescan.cu"
#include "running_totals.cu"
#include "settle.cu"
#include "smooth_across.cu"
#include "smooth_down.cu"
#include "smooth_runs.cu"
