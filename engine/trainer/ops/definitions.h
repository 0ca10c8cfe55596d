#pragma once

#include "core/activation.h"

#include <cstdint>

// What the plain operators and the CPU kernels must agree on.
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

struct AdamStep {
    /// From 1. Steps that left the weights alone do not count.
    std::int64_t update = 1;
    double learningRate = 0;
    double beta1 = 0;
    double beta2 = 0;
    double epsilon = 0;
    double weightDecay = 0;
    /// Gradients are multiplied by this first.
    double clip = 1;
};

} // namespace truestep
