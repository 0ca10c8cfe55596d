#pragma once

#include "trainer/ops/arithmetic.h"
#include "trainer/ops/cuda/intrinsics.h"
#include "trainer/ops/cuda/kernels.h"

// Neighbouring values that a thread loads, computes with and stores as one.
namespace truestep::cuda {

inline constexpr float lowest = -3.4028234e38F;

inline float widened(float value)
{
    return value;
}

inline float widened(Bf16 value)
{
    return __uint_as_float(static_cast<std::uint32_t>(value) << 16U);
}

inline void assign(float& target, float value)
{
    target = value;
}

inline void assign(Bf16& target, float value)
{
    target = nearestBf16(value);
}

inline void assign(Fp16& target, float value)
{
    target = nearestFp16(value);
}

inline float exponential(float x)
{
    return __expf(x);
}

inline float squareRoot(float x)
{
    return sqrtf(x);
}

/// Leaves `x` as it is unless `cap` is above 0.
inline Activated<float> capped(float x, float cap)
{
    return cap > 0 ? cappedWith<float, exponential>(x, cap) : Activated<float>{x, 1};
}

/// Aligned to its size, which makes a load or a store one instruction.
template <int n, class T = float>
struct alignas(n * sizeof(T)) Pack {
    T at[n];
};

/// Of `element(0)` to `element(n - 1)`.
template <int n, class Element>
Pack<n> packOf(const Element& element)
{
    Pack<n> pack;
#pragma unroll
    for (int i = 0; i < n; ++i)
        pack.at[i] = element(i);
    return pack;
}

template <int n>
Pack<n> operator+(const Pack<n>& a, const Pack<n>& b)
{
    return packOf<n>([&](int i) { return a.at[i] + b.at[i]; });
}

template <int n>
Pack<n> operator-(const Pack<n>& a, const Pack<n>& b)
{
    return packOf<n>([&](int i) { return a.at[i] - b.at[i]; });
}

template <int n>
Pack<n> operator*(const Pack<n>& a, const Pack<n>& b)
{
    return packOf<n>([&](int i) { return a.at[i] * b.at[i]; });
}

template <int n>
Pack<n> operator+(const Pack<n>& a, float b)
{
    return packOf<n>([&](int i) { return a.at[i] + b; });
}

template <int n>
Pack<n> operator-(const Pack<n>& a, float b)
{
    return packOf<n>([&](int i) { return a.at[i] - b; });
}

template <int n>
Pack<n> operator*(const Pack<n>& a, float b)
{
    return packOf<n>([&](int i) { return a.at[i] * b; });
}

template <int n>
float sumOf(const Pack<n>& pack)
{
    float sum = pack.at[0];
#pragma unroll
    for (int i = 1; i < n; ++i)
        sum += pack.at[i];
    return sum;
}

template <int n>
float largestOf(const Pack<n>& pack)
{
    float largest = pack.at[0];
#pragma unroll
    for (int i = 1; i < n; ++i)
        largest = fmaxf(largest, pack.at[i]);
    return largest;
}

/// From `index` on, in an array of `T`.
template <int n, class T = float>
Pack<n> load(const void* values, Index index)
{
    const Pack<n, T> stored = *reinterpret_cast<const Pack<n, T>*>(static_cast<const T*>(values) + index);
    return packOf<n>([&](int i) { return widened(stored.at[i]); });
}

/// 0 where there are no `values`.
template <int n>
Pack<n> loadOptional(const float* values, Index index)
{
    return values ? load<n>(values, index) : Pack<n>{};
}

template <class T = float, int n>
void store(void* values, Index index, const Pack<n>& pack)
{
    Pack<n, T> stored;
#pragma unroll
    for (int i = 0; i < n; ++i)
        assign(stored.at[i], pack.at[i]);
    *reinterpret_cast<Pack<n, T>*>(static_cast<T*>(values) + index) = stored;
}

/// The dropout factors of one row.
class RowMask {
public:
    RowMask(const Mask& mask, Index row) : m_mask(mask), m_key(dropoutKey(mask, row)) {}

    template <int n>
    Pack<n> applied(const Pack<n>& values, std::uint32_t firstElement) const
    {
        if (!m_mask.rowKeys)
            return values;
        return packOf<n>([&](int i) {
            const bool kept = dropoutDraws<std::uint32_t>(m_key, firstElement, i) >= m_mask.threshold;
            return kept ? values.at[i] * m_mask.keptScale : 0;
        });
    }

private:
    Mask m_mask;
    std::uint32_t m_key;
};

} // namespace truestep::cuda
