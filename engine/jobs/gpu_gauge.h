#pragma once

#include "contract/protocol.h"

namespace truestep {

/// Puts in the load and the memory that NVIDIA's driver gives for the GPU, if its library is there.
void readGpuGauge(const std::string& gpuId, DeviceUse& use);
/// In bytes, if that library is there.
std::optional<double> freeGpuMemory(const std::string& gpuId);

} // namespace truestep
