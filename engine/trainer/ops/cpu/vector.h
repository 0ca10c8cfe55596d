#pragma once

#include "trainer/ops/arithmetic.h"
#include "trainer/ops/cpu/kernels.h"

#include <immintrin.h>

#include <utility>

namespace truestep::cpu::TRUESTEP_CPU_LEVEL {

#if defined(__AVX512F__)
inline constexpr Index lanes = 16;
#elif defined(__AVX2__)
inline constexpr Index lanes = 8;
#else
inline constexpr Index lanes = 4;
#endif

inline constexpr int laneBits = __builtin_ctz(lanes);
inline constexpr std::make_integer_sequence<int, lanes> allLanes{};

#ifdef __AVX512BF16__
inline constexpr bool hasBf16 = true;
#else
inline constexpr bool hasBf16 = false;
#endif

using Floats = float __attribute__((vector_size(lanes * 4)));
using Ints = std::int32_t __attribute__((vector_size(lanes * 4)));
using Bits = std::uint32_t __attribute__((vector_size(lanes * 4)));
using HalfBits = std::uint16_t __attribute__((vector_size(lanes * 2)));

enum class Bf16 : std::uint16_t {};

inline constexpr float infinity = __builtin_inff();

constexpr Index smaller(Index a, Index b)
{
    return a < b ? a : b;
}

constexpr Index roundedUp(Index count, Index multiple)
{
    return (count + multiple - 1) / multiple * multiple;
}

inline Floats broadcast(float value)
{
    return value - Floats{};
}

inline Ints laneNumbers()
{
    Ints numbers{};
    for (int lane = 0; lane < lanes; ++lane)
        numbers[lane] = lane;
    return numbers;
}

inline Bits widened(HalfBits halves)
{
    // GCC splits the generic conversion in two.
#if defined(__AVX512F__)
    return __builtin_bit_cast(Bits, _mm512_maskz_cvtepu16_epi32(0xffff, __builtin_bit_cast(__m256i, halves)));
#else
    return __builtin_convertvector(halves, Bits);
#endif
}

/// Lanes past `count` read as 0.
inline Floats load(const float* source, Index count = lanes)
{
    Floats values{};
    __builtin_memcpy(&values, source, count * sizeof(float));
    return values;
}

inline Floats load(const Bf16* source, Index count = lanes)
{
    HalfBits halves{};
    __builtin_memcpy(&halves, source, count * sizeof(Bf16));
    return __builtin_bit_cast(Floats, widened(halves) << 16);
}

/// 0 where there are no `values`.
inline Floats loadOptional(const float* values, Index index, Index count)
{
    return values ? load(values + index, count) : Floats{};
}

inline void store(float* target, Floats values, Index count = lanes)
{
    __builtin_memcpy(target, &values, count * sizeof(float));
}

/// Rounds to the nearest, ties to even.
inline void store(Bf16* target, Floats values, Index count = lanes)
{
#ifdef __AVX512BF16__
    const auto halves = _mm512_cvtneps_pbh(values);
#else
    const auto bits = __builtin_bit_cast(Bits, values);
    const Bits rounded = (bits << 1) > 0xff000000U ? bits | 0x400000U : bits + 0x7fffU + ((bits >> 16) & 1U);
    const HalfBits halves = __builtin_convertvector(rounded >> 16, HalfBits);
#endif
    __builtin_memcpy(target, &halves, count * sizeof(Bf16));
}

inline void addTo(float* target, Floats values, Index count = lanes)
{
    store(target, load(target, count) + values, count);
}

/// Calls `body(index, count)` across a range. Inlined, so that `count` is a constant in all but the last call.
template <Index piece = lanes, class Body>
[[gnu::always_inline, gnu::flatten]] inline void forLanes(Range range, const Body& body)
{
    Index index = range.begin;
    for (; index + piece <= range.end; index += piece)
        body(index, piece);
    if (index < range.end)
        body(index, (range.end - index) % piece);
}

inline Floats firstLanes(Floats values, Index count, float rest = 0)
{
    return count >= lanes ? values : (laneNumbers() < static_cast<std::int32_t>(count) ? values : broadcast(rest));
}

/// Combines all lanes, in pairs that are `distance` apart and then ever closer.
template <int distance = lanes / 2, class Combine, int... lane>
float reduced(Floats values, const Combine& combine, std::integer_sequence<int, lane...> numbers)
{
    if constexpr (distance == 0)
        return values[0];
    else
        return reduced<distance / 2>(combine(values, __builtin_shufflevector(values, values, (lane ^ distance)...)),
                                     combine, numbers);
}

inline float sumOf(Floats values)
{
    return reduced(
        values, [](Floats a, Floats b) { return a + b; }, allLanes);
}

inline Floats larger(Floats a, Floats b)
{
    return a > b ? a : b;
}

inline float largestOf(Floats values)
{
    return reduced(values, larger, allLanes);
}

inline Floats squareRoot(Floats values)
{
    for (int lane = 0; lane < lanes; ++lane)
        values[lane] = __builtin_sqrtf(values[lane]);
    return values;
}

/// 2^n * e^r with |r| <= ln(2) / 2, and e^r from its Taylor series. 0 below -87; saturates above 88.
inline Floats exponential(Floats input)
{
    const Floats x = input > 88.0F ? broadcast(88.0F) : input;
    constexpr float rounder = 0x1.8p23F; // Adding it leaves the nearest integer in the low bits.
    const Floats shifted = x * 1.44269504F + rounder;
    const Floats n = shifted - rounder;
    const Floats r = x - n * 0.693359375F + n * 2.12194440e-4F;
    Floats series = r * (1.0F / 5040) + 1.0F / 720;
    series = ((((series * r + 1.0F / 120) * r + 1.0F / 24) * r + 1.0F / 6) * r + 0.5F) * r + 1.0F;
    const auto power = __builtin_bit_cast(Floats, (__builtin_bit_cast(Bits, shifted) + 127U) << 23);
    return x < -87.0F ? Floats{} : (series * r + 1.0F) * power;
}

inline Activated<Floats> capped(Floats x, float cap)
{
    return cappedWith<Floats, exponential>(x, cap);
}

/// The dropout factors of one row.
class RowMask {
public:
    RowMask(const Mask& mask, Index row) : m_mask(mask), m_key(dropoutKey(mask, row)) {}

    Floats applied(Floats values, Index firstElement) const
    {
        if (!m_mask.rowKeys)
            return values;
        const Bits draws =
            dropoutDraws(m_key, static_cast<std::uint32_t>(firstElement), __builtin_bit_cast(Bits, laneNumbers()));
        const auto kept = __builtin_bit_cast(Ints, draws) >= static_cast<std::int32_t>(m_mask.threshold);
        return kept ? values * m_mask.keptScale : Floats{};
    }

private:
    Mask m_mask;
    std::uint32_t m_key;
};

} // namespace truestep::cpu::TRUESTEP_CPU_LEVEL
