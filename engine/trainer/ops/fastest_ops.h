#pragma once

#include "base/cpu.h"
#include "trainer/ops/cpu_ops.h"
#include "trainer/ops/cuda_ops.h"

namespace truestep {

/// The fastest for a device and a narrow type.
inline std::unique_ptr<Ops> makeOps(at::Device device, at::ScalarType type, bool generates = false,
                                    const FusedOps& trustedOnGpu = allFusedOps())
{
    if (type == at::kDouble || (type == at::kHalf && device.is_cpu()))
        return std::make_unique<Ops>();
    if (device.is_cuda())
        return makeCudaOps(device, trustedOnGpu);
    // MKL and oneDNN are tuned for Intel's processors, and reach their matrix units.
    return makeCpuOps(cpuLevel(), librariesMultiplyFastest() ? Products::Library : Products::Own, generates);
}

} // namespace truestep
