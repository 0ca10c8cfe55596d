#pragma once

#include <c10/core/Device.h>

namespace truestep {

/// Of this process on its device, in bytes.
struct MemoryUse {
    double peak = 0;
    /// The most that passes and frozen weights have held at once. On a GPU that is all of it.
    double heap = 0;
    /// Now, without mapped files.
    double held = 0;
    double free = 0;
};

MemoryUse memoryUse(c10::Device device);
bool isOutOfMemory(const std::exception& error);

} // namespace truestep
