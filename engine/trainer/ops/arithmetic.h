#pragma once

#include "trainer/ops/definitions.h"

// The arithmetic that the CPU and CUDA kernels share. `Real` and `Word` are scalars on a GPU and vectors on a CPU.
// All of it is always inlined: the linker could hand a copy with wider instructions to other code.
namespace truestep {

template <class Word>
[[gnu::always_inline]] inline Word dropoutHash(Word bits)
{
    bits = (bits ^ (bits >> 16)) * dropout_hash::firstFactor;
    bits = (bits ^ (bits >> 15)) * dropout_hash::secondFactor;
    return bits ^ (bits >> 16);
}

[[gnu::always_inline]] inline std::uint32_t dropoutKey(const Mask& mask, std::int64_t row)
{
    return mask.rowKeys ? dropoutHash(mask.rowKeys[row] ^ mask.site) : 0;
}

/// For the elements `first + offsets` of the row with this key. One is kept if its draw reaches the threshold.
template <class Word>
[[gnu::always_inline]] inline Word dropoutDraws(std::uint32_t key, std::uint32_t first, Word offsets)
{
    return dropoutHash(offsets * dropout_hash::stride + (key + first * dropout_hash::stride)) >> 8;
}

template <class Real>
struct Activated {
    Real value;
    Real slope;
};

template <class Real, Real (*exponential)(Real)>
[[gnu::always_inline]] inline Activated<Real> activatedWith(Real x, Activation activation)
{
    if (activation == Activation::Gelu) {
        // Abramowitz and Stegun 7.1.26: erf to 1.5e-7, from the exponential that the slope needs anyway.
        const Real bell = exponential(x * x * -0.5F);
        const Real t = 1.0F / (1.0F + (x > -x ? x : -x) * (0.3275911F * 0.70710678F));
        const Real series =
            (((1.061405429F * t - 1.453152027F) * t + 1.421413741F) * t - 0.284496736F) * t + 0.254829592F;
        const Real tail = 0.5F * series * t * bell;
        const Real gate = x > 0.0F ? 1.0F - tail : tail;
        return {x * gate, gate + x * bell * 0.39894228F};
    }
    const auto sigmoid = [](Real input) { return 1.0F / (1.0F + exponential(-input)); };
    if (activation == Activation::GeluTanh) {
        constexpr float linear = 2 * 0.79788456F;
        constexpr float cubic = linear * 0.044715F;
        const Real gate = sigmoid(x * (linear + cubic * x * x));
        return {x * gate, gate + x * gate * (1.0F - gate) * (linear + 3 * cubic * x * x)};
    }
    if (activation == Activation::Silu) {
        const Real gate = sigmoid(x);
        return {x * gate, gate + x * gate * (1.0F - gate)};
    }
    if (activation == Activation::Relu)
        return {x < 0.0F ? Real{} : x, x > 0.0F ? Real{} + 1.0F : Real{}};
    const Real tanh = 2.0F * sigmoid(2.0F * x) - 1.0F;
    return {tanh, 1.0F - tanh * tanh};
}

/// `cap * tanh(x / cap)`.
template <class Real, Real (*exponential)(Real)>
[[gnu::always_inline]] inline Activated<Real> cappedWith(Real x, float cap)
{
    const Activated<Real> tanh = activatedWith<Real, exponential>(x * (1 / cap), Activation::Tanh);
    return {tanh.value * cap, tanh.slope};
}

[[gnu::always_inline]] inline float* entriesOf(const BiasTable& table, std::int64_t head, std::int64_t token)
{
    return table.entries + head * table.headStride + token * table.tokenStride;
}

/// Advances the moments, and gives the new weight.
template <class Real, Real (*squareRoot)(Real)>
[[gnu::always_inline]] inline Real adamUpdated(Real weight, Real gradient, Real& mean, Real& variance,
                                               const AdamFactors& factors)
{
    gradient *= factors.clip;
    mean += (gradient - mean) * factors.meanShare;
    variance = variance * factors.beta2 + gradient * gradient * factors.varianceShare;
    return weight * factors.decay -
           factors.rate * mean / (squareRoot(variance) * factors.deviationScale + factors.epsilon);
}

} // namespace truestep
