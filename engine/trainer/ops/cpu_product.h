#pragma once

#include "trainer/ops/cpu/kernels.h"
#include "trainer/ops/ops.h"

namespace truestep {

/// Writes the product to `result`, or `adds` it, on all threads. `result` is fp32 or of the operands' type.
void multiplyOnCpu(const cpu::KernelSet& kernels, const Tensor& result, const Tensor& left, const Tensor& right,
                   bool adds);

} // namespace truestep
