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

/// Every step allocates the same sizes again, and handing them back to the system costs a page fault a page. Call it
/// before the first tensor is made.
void keepMemoryForReuse();

} // namespace truestep
