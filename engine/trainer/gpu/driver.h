#pragma once

#include "contract/protocol.h"

// NVIDIA's driver, opened at run time: a machine may have none, or one that is too old for the CUDA runtime.
namespace truestep {

/// Fills in the driver's version, and its cards or its error.
void describeDriver(Hardware& hardware);
/// Differs between any two releases of the driver.
std::string driverRelease();
Gpu describeGpu(int index);

/// Into the context that LibTorch uses, which becomes this thread's.
void* loadModule(int gpu, const std::string& image);
void* findKernel(void* module, const std::string& name);

struct LaunchGrid {
    std::int64_t columns = 1;
    std::int64_t rows = 1;
    std::int64_t blockThreads = 1;
};

/// With one argument, on the default stream. LibTorch's work goes there too, since the worker chooses no other.
void launchKernel(void* kernel, const LaunchGrid& grid, const void* argument);

} // namespace truestep
