#pragma once

#include "trainer/ops/fused_op.h"
#include "trainer/ops/ops.h"

namespace truestep {

/// For this narrow type, on a card of this capability.
bool existsOnGpu(FusedOp op, int capability, at::ScalarType type);

/// For fp32, bf16 and fp16. An operator that is not `trusted` runs its definition, and attention its next best way.
std::unique_ptr<Ops> makeCudaOps(at::Device device, FusedOps trusted);

} // namespace truestep
