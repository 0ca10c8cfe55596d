#pragma once

#include "trainer/gpu/platform.h"

#include <c10/core/Device.h>
#include <c10/core/ScalarType.h>

// The kernels of cuda/, whose source the worker carries. Users have no CUDA toolkit, so it compiles them itself.
namespace truestep {

CompiledProgram compileKernels(at::ScalarType narrowType, int capability);

/// For `launchKernel`. The first call for a type loads its program, from the cache or the compiler. One thread only.
void* kernelFor(c10::Device device, at::ScalarType narrowType, const char* name, int packSize);

} // namespace truestep
