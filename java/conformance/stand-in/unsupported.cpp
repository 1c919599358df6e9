// JCuda binds driver functions as they are first called, and a missing one ends the process. These
// weak definitions stand behind all of them, and give way to those in driver.cpp.
#include "status.h"

#define NOT_SUPPORTED(function) \
  extern "C" __attribute__((weak, visibility("default"))) int function() { return kNotSupported; }

#include "imports.inc"
