// The part of cuBLAS 12 that Kohort calls. It reaches device memory through the stand-in driver,
// which checks the context and every range. It takes the liberties that cuBLAS may: it sums in
// another order than the kernels do, and outside the pedantic mode it cuts float32 to TF32.
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <vector>

#define EXPORT extern "C" __attribute__((visibility("default")))

using Address = uint64_t;

extern "C" {
int cuMemAlloc_v2(Address* address, size_t bytes);
int cuMemFree_v2(Address address);
int cuMemcpyHtoD_v2(Address to, const void* from, size_t bytes);
int cuMemcpyDtoH_v2(void* to, Address from, size_t bytes);
}

namespace {

enum Status {
  kSuccess = 0,
  kAllocFailed = 3,
  kInvalidValue = 7,
  kExecutionFailed = 13,
  kNotSupported = 15,
};

constexpr int kPlain = 0, kTransposed = 1, kUpper = 1, kPedantic = 2;
constexpr size_t kWorkspaceBytes = 4096;

std::atomic<long> products{0};

struct Handle {
  Address workspace;  // So that the driver counts a handle that is never destroyed.
  int math_mode;
};

// Column-major matrices, `stride` apart, copied from the device.
template <typename T>
class Matrices {
 public:
  Matrices(Address address, long rows, long columns, long leading, long stride = 0, long count = 1)
      : address_(address),
        leading_(leading),
        stride_(stride),
        values_((count - 1) * stride + (columns - 1) * leading + rows) {}

  bool read() { return cuMemcpyDtoH_v2(values_.data(), address_, bytes()) == 0; }
  bool write() { return cuMemcpyHtoD_v2(address_, values_.data(), bytes()) == 0; }

  T& at(long row, long column, long matrix = 0) {
    return values_[matrix * stride_ + column * leading_ + row];
  }

 private:
  size_t bytes() const { return values_.size() * sizeof(T); }

  Address address_;
  long leading_, stride_;
  std::vector<T> values_;
};

float cut(float value, uint32_t kept_bits) {
  return __builtin_bit_cast(float, __builtin_bit_cast(uint32_t, value) & kept_bits);
}

}  // namespace

// For tests: the products that have been asked for.
EXPORT long stand_in_products() { return products; }

EXPORT int cublasCreate_v2(Handle** handle) {
  Address workspace;
  if (cuMemAlloc_v2(&workspace, kWorkspaceBytes) != 0) return kAllocFailed;
  *handle = new Handle{workspace, 0};
  return kSuccess;
}

EXPORT int cublasDestroy_v2(Handle* handle) {
  int status = cuMemFree_v2(handle->workspace);
  delete handle;
  return status == 0 ? kSuccess : kExecutionFailed;
}

EXPORT int cublasSetMathMode(Handle* handle, int mode) {
  handle->math_mode = mode;
  return kSuccess;
}

EXPORT int cublasSgemmStridedBatched(Handle* handle, int op_a, int op_b, int m, int n, int k,
                                     const float* alpha, Address a_at, int lda, long long stride_a,
                                     Address b_at, int ldb, long long stride_b, const float* beta,
                                     Address c_at, int ldc, long long stride_c, int count) {
  if (op_a != kTransposed || op_b != kPlain || *beta != 0) return kNotSupported;
  if (m < 1 || n < 1 || k < 1 || count < 1 || lda < k || ldb < k || ldc < m) return kInvalidValue;
  products++;
  Matrices<float> a(a_at, k, m, lda, stride_a, count), b(b_at, k, n, ldb, stride_b, count),
      c(c_at, m, n, ldc, stride_c, count);
  if (!a.read() || !b.read() || !c.read()) return kExecutionFailed;
  uint32_t kept_bits = handle->math_mode == kPedantic ? ~0u : ~0u << 13;
  for (int matrix = 0; matrix < count; matrix++) {
    for (int i = 0; i < m; i++) {
      for (int j = 0; j < n; j++) {
        float sum = 0;
        for (int l = k - 1; l >= 0; l--) {
          sum += cut(a.at(l, i, matrix), kept_bits) * cut(b.at(l, j, matrix), kept_bits);
        }
        c.at(i, j, matrix) = *alpha * sum;
      }
    }
  }
  return c.write() ? kSuccess : kExecutionFailed;
}

EXPORT int cublasDsyrk_v2(Handle*, int fill, int op, int n, int k, const double* alpha,
                          Address a_at, int lda, const double* beta, Address c_at, int ldc) {
  if (fill != kUpper || op != kPlain || *beta != 0) return kNotSupported;
  if (n < 1 || k < 1 || lda < n || ldc < n) return kInvalidValue;
  products++;
  Matrices<double> a(a_at, n, k, lda), c(c_at, n, n, ldc);
  if (!a.read() || !c.read()) return kExecutionFailed;
  for (int j = 0; j < n; j++) {
    std::vector<double> sums(j + 1);
    for (int l = k - 1; l >= 0; l--) {
      for (int i = 0; i <= j; i++) sums[i] += a.at(i, l) * a.at(j, l);
    }
    for (int i = 0; i <= j; i++) c.at(i, j) = *alpha * sums[i];
  }
  return c.write() ? kSuccess : kExecutionFailed;
}
