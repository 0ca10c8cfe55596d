#pragma once

#include "spec/activation.h"

#include <cstdint>

// What the plain operators and the kernels of every device must agree on.
namespace truestep {

/// Element e of a row is kept when the top 24 bits of `hash(hash(rowKey ^ site) + e * stride)` reach
/// `rate * 2^24`. The hash is Chris Wellons' lowbias32: only 32-bit operations, so it vectorises.
namespace dropout_hash {
inline constexpr std::uint32_t firstFactor = 0x7feb352d;
inline constexpr std::uint32_t secondFactor = 0x846ca68b;
inline constexpr std::uint32_t stride = 0x9e3779b9;
/// In attention, the element is `head * headStride + key position`.
inline constexpr std::uint32_t headStride = 1U << 20U;
} // namespace dropout_hash

/// Dropout as a kernel takes it. There is none when `rowKeys` is null.
struct Mask {
    const std::uint32_t* rowKeys = nullptr;
    std::uint32_t site = 0;
    std::uint32_t threshold = 0;
    float keptScale = 1;
};

/// A table of `ScoreBias`, or its gradient, as a kernel takes it. There is none when `entries` is null.
struct BiasTable {
    float* entries = nullptr;
    std::int64_t headStride = 0;
    std::int64_t tokenStride = 0;
};

/// One AdamW update as a kernel takes it, with the bias corrections worked in.
struct AdamFactors {
    float clip;
    float meanShare;
    float varianceShare;
    float beta2;
    float decay;
    float rate;
    float deviationScale;
    float epsilon;
};

} // namespace truestep
