#pragma once

#include "tests/gpu/simulation/emulator.h"
#include "tests/gpu/simulation/machine.h"
#include "trainer/ops/cuda/intrinsics.h"

#include <bit>
#include <cmath>
#include <cstring>
#include <memory>

// CUDA's built-in functions and the kernels' intrinsics, for a compiler for the CPU.

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): these are CUDA's names.
inline void __syncthreads()
{
    truestep::simulation::waitAtBarrier();
}

inline float __shfl_xor_sync(unsigned /*everyLane*/, float value, int laneDistance)
{
    return truestep::simulation::exchangeInWarp(value, laneDistance);
}

inline float __uint_as_float(std::uint32_t bits)
{
    return std::bit_cast<float>(bits);
}

inline float rsqrtf(float x)
{
    return 1 / std::sqrt(x);
}

// The C library declares this name for itself.
#define __expf std::exp
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace truestep::cuda {

template <class T>
T& shared()
{
    // On the heap, where AddressSanitizer guards its ends.
    static const auto value = std::make_unique<T>();
    if (static std::uint64_t block = 0; std::exchange(block, simulation::blockSerial()) != simulation::blockSerial())
        std::memset(static_cast<void*>(value.get()), simulation::poison, sizeof(T));
    return *value;
}

inline float widened(Fp16 value)
{
    return static_cast<float>(std::bit_cast<_Float16>(value));
}

inline Fp16 nearestFp16(float value)
{
    return std::bit_cast<Fp16>(static_cast<_Float16>(value));
}

inline Bf16 nearestBf16(float value)
{
    const auto bits = std::bit_cast<std::uint32_t>(value);
    return static_cast<Bf16>(std::isnan(value) ? 0x7fffU : (bits + 0x7fffU + ((bits >> 16U) & 1U)) >> 16U);
}

} // namespace truestep::cuda
