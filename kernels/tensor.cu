// The kernels that need compute capability 8.0, as one program of CUDA C++.
#include "bound_patches.cu"
#include "count_before.cu"
#include "sort_rows.cu"
#include "tensor_filter.cu"
#include "tensor_home.cu"
#include "tensor_pack_rows.cu"
#include "tensor_pack_units.cu"
#include "tensor_route.cu"
