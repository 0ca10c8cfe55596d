#pragma once

#include "trainer/ops/ops.h"

namespace truestep {

enum class CpuLevel : std::uint8_t { Portable, Avx2, Avx512, Avx512Bf16 };
/// Whose kernels take the large matrix products.
enum class Products : std::uint8_t { Own, Library };

/// The best that this processor runs.
CpuLevel cpuLevel();
/// For fp32 and bf16. Ops for a job that `generates` text favour passes of a few tokens, though a token then rounds
/// otherwise than it would among many.
std::unique_ptr<Ops> makeCpuOps(CpuLevel level, Products products, bool generates = false);

} // namespace truestep
