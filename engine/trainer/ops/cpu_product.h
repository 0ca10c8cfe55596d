#pragma once

#include "trainer/ops/cpu/kernels.h"
#include "trainer/ops/ops.h"

namespace truestep {

inline const cpu::Kernels& kernelsFor(const cpu::KernelSet& kernels, const Tensor& narrow)
{
    return narrow.scalar_type() == at::kBFloat16 ? kernels.bf16 : kernels.fp32;
}

/// Writes the product to `result`, or `adds` it, on all threads. `result` is fp32 or of the operands' type.
void multiplyOnCpu(const cpu::KernelSet& kernels, const Tensor& result, const Tensor& left, const Tensor& right,
                   bool adds);

/// Whether `multiplyFewOnCpu` takes these: a few tokens and a weight matrix.
bool areFewRows(const cpu::KernelSet& kernels, const Tensor& left, const Tensor& right);
Tensor multiplyFewOnCpu(const cpu::KernelSet& kernels, const Tensor& left, const Tensor& right);

} // namespace truestep
