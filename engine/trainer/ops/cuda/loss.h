#pragma once

#include "trainer/ops/cuda/threads.h"

namespace truestep::cuda {

/// What one thread knows of its logits after a single pass.
struct LogitSummary {
    float largest = lowest;
    /// Of the exponentials, relative to `largest`.
    float sum = 0;
    int firstLargest = 0;

    template <int n>
    void add(const Pack<n>& logits, int column)
    {
        const float before = largest;
#pragma unroll
        for (int i = 0; i < n; ++i) {
            if (logits.at[i] > largest) {
                largest = logits.at[i];
                firstLargest = column + i;
            }
        }
        sum = sum * exponential(before - largest) +
              sumOf(packOf<n>([&](int i) { return exponential(logits.at[i] - largest); }));
    }
};

template <class T, int n>
void run(const CrossEntropy& op)
{
    const Index row = blockIdx.x;
    const Index at = row * op.stride;
    const int step = blockThreads() * n;
    const auto logitsAt = [&](int column) {
        const Pack<n> stored = load<n, T>(op.logits, at + column);
        return packOf<n>([&](int i) { return column + i < op.width ? stored.at[i] : lowest; });
    };

    LogitSummary own;
    int column = threadInBlock() * n;
    for (; column < op.width; column += step)
        own.add(logitsAt(column), column);
    const auto label = static_cast<int>(op.labels[row]);
    const float labelLogit = load<1, T>(op.logits, at + label).at[0];

    const float largest = overBlock(own.largest, Largest());
    const float sum = overBlock(own.sum * exponential(own.largest - largest), Sum());
    // A float holds every column exactly: a vocabulary has at most 2^24 tokens.
    const float negatedFirst =
        overBlock(own.largest == largest ? -static_cast<float>(own.firstLargest) : lowest, Largest());
    if (threadInBlock() == 0) {
        op.losses[row] = logf(sum) - (labelLogit - largest);
        op.predictions[row] = static_cast<Index>(-negatedFirst);
    }
    if (!op.writesGradient)
        return;

    __syncthreads(); // All have read the label's logit.
    const float scale = op.gradientScale / sum;
    // Backwards, since the end of the row is the likeliest to be still in the cache.
    for (column -= step; column >= 0; column -= step) {
        const Pack<n> shifted = logitsAt(column) - largest;
        store<T>(op.logits, at + column, packOf<n>([&](int i) {
                     return exponential(shifted.at[i]) * scale - (column + i == label ? op.gradientScale : 0);
                 }));
    }
}

} // namespace truestep::cuda
