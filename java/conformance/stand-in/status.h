// The CUresult values that the stand-in returns.
#pragma once

#include <string>

enum Status {
  kSuccess = 0,
  kInvalidValue = 1,
  kOutOfMemory = 2,
  kNotInitialized = 3,
  kNoDevice = 100,
  kInvalidDevice = 101,
  kInvalidContext = 201,
  kInvalidPtx = 218,
  kInvalidHandle = 400,
  kNotFound = 500,
  kIllegalAddress = 700,
  kLaunchFailed = 719,
  kNotSupported = 801,
  kUnknown = 999,
};

// A misuse of the driver. The call that meets it prints the reason and returns the status.
struct Failure {
  Status status;
  std::string reason;
};

inline void require(bool condition, Status status, const char* reason) {
  if (!condition) throw Failure{status, reason};
}
