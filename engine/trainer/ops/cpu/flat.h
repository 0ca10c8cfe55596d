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

[[gnu::flatten]] inline void adamW(const Adam& arguments, const AdamFactors& given, Range elements)
{
    const Adam state = arguments;
    const AdamFactors factors = given;
    const auto write = [&](Index i, Index n, Floats weight) {
        store(state.master + i, weight, n);
        if (state.narrow)
            store(static_cast<Bf16*>(state.narrow) + i, weight, n);
    };
    const auto update = [&](Index i, Index n) {
        Floats mean = load(state.mean + i, n);
        Floats variance = load(state.variance + i, n);
        write(i, n,
              adamUpdated<Floats, squareRoot>(load(state.master + i, n), load(state.gradient + i, n), mean, variance,
                                              factors));
        store(state.gradient + i, Floats{}, n);
        store(state.mean + i, mean, n);
        store(state.variance + i, variance, n);
    };
    // The embedding of a token that has never occurred only decays. Left unwritten, its state takes no memory.
    constexpr Index run = 256;
    for (Index start = elements.begin; start < elements.end; start += run) {
        const Range range{start, smaller(start + run, elements.end)};
        if (!allZero(state.variance, range) || !allZero(state.gradient, range) || !allZero(state.mean, range))
            forLanes(range, update);
        else if (factors.decay != 1)
            forLanes(range, [&](Index i, Index n) { write(i, n, load(state.master + i, n) * factors.decay); });
    }
}

} // namespace truestep::cpu::TRUESTEP_CPU_LEVEL
