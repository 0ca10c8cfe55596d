#pragma once

#include "core/protocol.h"

// Only in a build with TRUESTEP_WITH_CUDA.
namespace truestep {

std::vector<Gpu> listGpus();
/// Makes it this thread's device.
void useGpu(int index);

} // namespace truestep
