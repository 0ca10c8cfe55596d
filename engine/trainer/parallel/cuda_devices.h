#pragma once

#include "core/protocol.h"

// Only in a build with TRUESTEP_WITH_CUDA.
namespace truestep {

std::vector<Gpu> listGpus();
/// Makes it this thread's device, and seeds the generator that fused attention draws its dropout from.
void useGpu(int index, std::uint64_t seed);

} // namespace truestep
