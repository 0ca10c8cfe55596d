#pragma once

#include "trainer/ops/cuda/threads.h"

// Kernels over whole buffers.
namespace truestep::cuda {

/// Where a value of the joined matrix comes from.
struct AdapterPlace {
    int adapter;
    /// In that adapter's second matrix. Negative outside its block.
    Index index = -1;

    AdapterPlace(const AdapterBlocks& blocks, Index joinedIndex)
    {
        const auto output = static_cast<int>(joinedIndex / blocks.rank / blocks.adapters);
        adapter = static_cast<int>(joinedIndex / blocks.rank % blocks.adapters);
        if (output >= blocks.firstOutputs[adapter] && output < blocks.endOutputs[adapter])
            index = Index{output - blocks.firstOutputs[adapter]} * blocks.rank + joinedIndex % blocks.rank;
    }
};

template <class T, int n>
void run(const JoinAdapters& op)
{
    const Index at = threadInGrid() * n;
    if (at >= Index{op.blocks.outputs} * op.blocks.adapters * op.blocks.rank)
        return;
    const AdapterPlace place(op.blocks, at);
    store<T>(op.joined, at, place.index < 0 ? Pack<n>{} : load<n, T>(op.ups[place.adapter], place.index));
}

template <class T, int n>
void run(const AddAdapterGradients& op)
{
    const Index at = threadInGrid() * n;
    if (const AdapterPlace place(op.blocks, at); place.index >= 0) {
        float* gradient = op.ups[place.adapter];
        store(gradient, place.index, load<n>(gradient, place.index) + load<n>(op.joined, at));
    }
}

template <class T, int n>
void run(const SumSquares& op)
{
    float sum = 0;
    for (Index at = threadInGrid() * n; at < op.count; at += Index{gridDim.x} * blockThreads() * n) {
        const Pack<n> values = load<n>(op.values, at);
        sum += sumOf(values * values);
    }
    sum = overBlock(sum, Sum());
    if (threadInBlock() == 0)
        op.partials[blockIdx.x] = sum;
}

template <class T, int n>
void run(const AdamW& op)
{
    const Index at = threadInGrid() * n;
    if (at >= op.count)
        return;
    const Pack<n> before = load<n>(op.master, at);
    const Pack<n> gradient = load<n>(op.gradient, at);
    Pack<n> mean = load<n>(op.mean, at);
    Pack<n> variance = load<n>(op.variance, at);
    const Pack<n> weights = packOf<n>([&](int i) {
        return adamUpdated<float, squareRoot>(before.at[i], gradient.at[i], mean.at[i], variance.at[i], op.factors);
    });
    store(op.master, at, weights);
    store(op.gradient, at, Pack<n>{});
    store(op.mean, at, mean);
    store(op.variance, at, variance);
    if (op.narrow)
        store<T>(op.narrow, at, weights);
}

} // namespace truestep::cuda
