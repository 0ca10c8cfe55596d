#pragma once

#include "core/protocol.h"

namespace truestep {

/// Puts in the load and the memory that NVIDIA's driver gives for the GPU, if its library is there.
void readGpuGauge(const std::string& gpuId, DeviceUse& use);

} // namespace truestep
