#pragma once

#include "trainer/ops/fused_op.h"
#include "trainer/ops/ops.h"

namespace truestep {

/// Runs one operator of `ops` forward and backward, in all its variants and on odd sizes, beside its definition in fp64
/// on the CPU. Says what differs by more than rounding, or gives an empty text.
std::string differenceFromDefinition(const Ops& ops, FusedOp op, at::Device device, at::ScalarType narrowType);

} // namespace truestep
