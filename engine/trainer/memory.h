#pragma once

#include <c10/core/Device.h>

namespace truestep {

/// Of this process on its device, in bytes.
struct MemoryUse {
    double peak = 0;
    /// The most that passes and frozen weights have held at once. On a GPU that is all of it.
    double heap = 0;
    /// What it holds, and what is still free.
    double capacity = 0;
};

MemoryUse memoryUse(c10::Device device);
bool isOutOfMemory(const std::exception& error);

} // namespace truestep
