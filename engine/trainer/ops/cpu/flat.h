#pragma once

#include "trainer/ops/cpu/vector.h"

// Kernels over whole buffers.
namespace truestep::cpu::TRUESTEP_CPU_LEVEL {

template <class T>
void accumulate(float* sum, const void* values, Range elements)
{
    forLanes(elements, [&](Index i, Index n) { addTo(sum + i, load(static_cast<const T*>(values) + i, n), n); });
}

inline void transpose(float* output, const float* input, Index height, Index width, Range rows)
{
    constexpr Index tile = 16; // A cache line each way.
    for (Index left = rows.begin; left < rows.end; left += tile) {
        for (Index top = 0; top < height; top += tile) {
            for (Index x = left; x < smaller(left + tile, rows.end); ++x) {
                for (Index y = top; y < smaller(top + tile, height); ++y)
                    output[x * height + y] = input[y * width + x];
            }
        }
    }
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

inline void adamW(const Adam& arguments, const AdamStep& step, Range elements)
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
    forLanes(elements, [&](Index i, Index n) {
        const Floats gradient = load(state.gradient + i, n) * clip;
        Floats mean = load(state.mean + i, n);
        mean += (gradient - mean) * meanShare;
        const Floats variance = load(state.variance + i, n) * beta2 + gradient * gradient * varianceShare;
        const Floats weight =
            load(state.master + i, n) * decay - rate * mean / (squareRoot(variance) * deviationScale + epsilon);
        store(state.gradient + i, Floats{}, n);
        store(state.mean + i, mean, n);
        store(state.variance + i, variance, n);
        store(state.master + i, weight, n);
        if (state.narrow)
            store(static_cast<Bf16*>(state.narrow) + i, weight, n);
    });
}

} // namespace truestep::cpu::TRUESTEP_CPU_LEVEL
