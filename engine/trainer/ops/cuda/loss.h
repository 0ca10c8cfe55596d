#pragma once

#include "trainer/ops/cuda/threads.h"

namespace truestep::cuda {

/// `lowest` stands for a column past the last.
inline float scoreOf(float logit, float cap)
{
    return logit == lowest ? lowest : capped(logit, cap).value;
}

/// What one thread knows of its logits after a single pass.
struct LogitSummary {
    /// Before the cap.
    float largest = lowest;
    /// Of the exponentials of the capped logits, relative to the largest.
    float sum = 0;
    int firstLargest = 0;

    template <int n>
    void add(const Pack<n>& logits, int column, float cap)
    {
        const float before = scoreOf(largest, cap);
#pragma unroll
        for (int i = 0; i < n; ++i) {
            if (logits.at[i] > largest) {
                largest = logits.at[i];
                firstLargest = column + i;
            }
        }
        const float after = scoreOf(largest, cap);
        sum = sum * exponential(before - after) +
              sumOf(packOf<n>([&](int i) { return exponential(scoreOf(logits.at[i], cap) - after); }));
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
        own.add(logitsAt(column), column, op.cap);
    const auto label = static_cast<int>(op.labels[row]);
    const float labelLogit = scoreOf(load<1, T>(op.logits, at + label).at[0], op.cap);

    const float largestLogit = overBlock(own.largest, Largest());
    const float largest = scoreOf(largestLogit, op.cap);
    const float sum = overBlock(own.sum * exponential(scoreOf(own.largest, op.cap) - largest), Sum());
    // A float holds every column exactly: a vocabulary has at most 2^24 tokens.
    const float negatedFirst =
        overBlock(own.largest == largestLogit ? -static_cast<float>(own.firstLargest) : lowest, Largest());
    if (threadInBlock() == 0) {
        op.losses[row] = logf(sum) - (labelLogit - largest);
        op.predictions[row] = static_cast<Index>(-negatedFirst);
    }
    if (!op.writesGradient && op.cap == 0)
        return;

    __syncthreads(); // All have read the label's logit.
    const float scale = op.gradientScale / sum;
    // Backwards, since the end of the row is the likeliest to be still in the cache.
    for (column -= step; column >= 0; column -= step) {
        const Pack<n> logits = logitsAt(column);
        store<T>(op.logits, at + column, packOf<n>([&](int i) {
                     const Activated<float> score = capped(logits.at[i], op.cap);
                     const float share = exponential(score.value - largest) * scale;
                     return op.writesGradient ? (share - (column + i == label ? op.gradientScale : 0)) * score.slope
                                              : score.value;
                 }));
    }
}

} // namespace truestep::cuda
