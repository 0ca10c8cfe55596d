#pragma once

#include "trainer/ops/cpu/vector.h"

// Kernels over whole buffers.
namespace truestep::cpu::TRUESTEP_CPU_LEVEL {

template <class T>
void accumulate(float* sum, const void* values, Range elements)
{
    forLanes(elements, [&](Index i, Index n) { addTo(sum + i, load(static_cast<const T*>(values) + i, n), n); });
}

inline double sumSquares(const float* values, Range elements)
{
    // Short runs in fp32, their total in fp64: fast, and no drift over a billion weights.
    constexpr Index run = 1024;
    double total = 0;
    for (Index start = elements.begin; start < elements.end; start += run) {
        Floats sum{};
        forLanes({start, smaller(start + run, elements.end)}, [&](Index i, Index n) {
            const Floats x = load(values + i, n);
            sum += x * x;
        });
        total += sumOf(sum);
    }
    return total;
}

inline bool allZero(const float* values, Range elements)
{
    if (values[elements.begin] != 0)
        return false;
    Bits seen{};
    forLanes(elements, [&](Index i, Index n) { seen |= __builtin_bit_cast(Bits, load(values + i, n)); });
    std::uint32_t any = 0;
    for (int lane = 0; lane < lanes; ++lane)
        any |= seen[lane];
    return any == 0;
}

[[gnu::flatten]] inline void adamW(const Adam& arguments, const AdamStep& step, Range elements)
{
    const Adam state = arguments;
    const auto correction = [&](double beta) { return 1 - __builtin_pow(beta, static_cast<double>(step.update)); };
    const auto constant = [](double value) { return broadcast(static_cast<float>(value)); };
    const Floats clip = constant(step.clip);
    const Floats meanShare = constant(1 - step.beta1);
    const Floats varianceShare = constant(1 - step.beta2);
    const Floats beta2 = constant(step.beta2);
    const Floats decay = constant(1 - step.learningRate * step.weightDecay);
    const Floats rate = constant(step.learningRate / correction(step.beta1));
    const Floats deviationScale = constant(1 / __builtin_sqrt(correction(step.beta2)));
    const Floats epsilon = constant(step.epsilon);
    const auto write = [&](Index i, Index n, Floats weight) {
        store(state.master + i, weight, n);
        if (state.narrow)
            store(static_cast<Bf16*>(state.narrow) + i, weight, n);
    };
    const auto update = [&](Index i, Index n) {
        const Floats gradient = load(state.gradient + i, n) * clip;
        Floats mean = load(state.mean + i, n);
        mean += (gradient - mean) * meanShare;
        const Floats variance = load(state.variance + i, n) * beta2 + gradient * gradient * varianceShare;
        store(state.gradient + i, Floats{}, n);
        store(state.mean + i, mean, n);
        store(state.variance + i, variance, n);
        write(i, n,
              load(state.master + i, n) * decay - rate * mean / (squareRoot(variance) * deviationScale + epsilon));
    };
    // The embedding of a token that has never occurred only decays. Left unwritten, its state takes no memory.
    constexpr Index run = 256;
    for (Index start = elements.begin; start < elements.end; start += run) {
        const Range range{start, smaller(start + run, elements.end)};
        if (!allZero(state.variance, range) || !allZero(state.gradient, range) || !allZero(state.mean, range))
            forLanes(range, update);
        else if (step.weightDecay > 0)
            forLanes(range, [&](Index i, Index n) { write(i, n, load(state.master + i, n) * decay); });
    }
}

} // namespace truestep::cpu::TRUESTEP_CPU_LEVEL
