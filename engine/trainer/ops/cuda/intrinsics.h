#pragma once

#include <cstdint>

// All that the kernels need of a GPU beyond CUDA's built-in names. A compiler for the CPU gets only the declarations.
namespace truestep::cuda {

enum class Bf16 : std::uint16_t {};
enum class Fp16 : std::uint16_t {};

#ifdef __CUDACC__

/// The block's one value of this type in shared memory. It starts undefined.
template <class T>
T& shared()
{
    __shared__ T value;
    return value;
}

inline float widened(Fp16 value)
{
    float wide;
    asm("cvt.f32.f16 %0, %1;" : "=f"(wide) : "h"(static_cast<std::uint16_t>(value)));
    return wide;
}

inline Fp16 nearestFp16(float value)
{
    std::uint16_t bits;
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
    return static_cast<Fp16>(bits);
}

/// Only compiled for capability 8.0 and above.
inline Bf16 nearestBf16(float value)
{
    std::uint16_t bits;
    asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(bits) : "f"(value));
    return static_cast<Bf16>(bits);
}

#else

template <class T>
T& shared();
inline float widened(Fp16 value);
inline Fp16 nearestFp16(float value);
inline Bf16 nearestBf16(float value);

#endif

} // namespace truestep::cuda
