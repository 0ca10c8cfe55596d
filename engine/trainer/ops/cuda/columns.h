#pragma once

#include "trainer/ops/cuda/threads.h"

// Dropout, activations and the sums of rows.
namespace truestep::cuda {

template <class T, int n>
void run(const DropRows& op)
{
    const int column = ownColumn<n>();
    if (column >= op.width)
        return;
    for (Index row = blockIdx.y; row < op.rows; row += gridDim.y) {
        const Index at = row * op.width + column;
        store<T>(op.output, at, RowMask(op.mask, row).applied(load<n, T>(op.input, at), column));
    }
}

template <class T, int n>
void run(const SumRows& op)
{
    const int column = ownColumn<n>();
    if (column >= op.width)
        return;
    Pack<n> sum{};
    for (Index row = blockIdx.y; row < op.rows; row += gridDim.y)
        sum = sum + load<n, T>(op.input, row * op.width + column);
    store(op.partials, Index{blockIdx.y} * op.width + column, sum);
}

template <class T, int n>
void run(const FinishSums& op)
{
    struct ThreadSums {
        float at[FinishSums::mostThreads];
    };
    float* target = op.targets[blockIdx.y];
    if (!target)
        return;
    const int column = static_cast<int>(blockIdx.x) * warpThreads + threadInBlock() % warpThreads;
    float sum = 0;
    if (column < op.width) {
        for (Index row = threadInBlock() / warpThreads; row < op.rows; row += blockThreads() / warpThreads)
            sum += op.partials[(row * op.parts + blockIdx.y) * op.stride + column];
    }
    float* sums = shared<ThreadSums>().at;
    sums[threadInBlock()] = sum;
    __syncthreads();
    if (threadInBlock() >= warpThreads || column >= op.width)
        return;
    for (int other = threadInBlock() + warpThreads; other < blockThreads(); other += warpThreads)
        sum += sums[other];
    target[column] += sum;
}

/// One pack of an activation's input, activated.
template <class T, int n>
struct ActivatedPack {
    Pack<n> values;
    Pack<n> slopes;
    /// The second half of a gated row.
    Pack<n> factors{};
    /// Of the first half, in the input.
    Index at;

    ActivatedPack(const ActivateRows& op, Index row, int column) : at(row * op.width * (op.gated ? 2 : 1) + column)
    {
        const Pack<n> input = load<n, T>(op.input, at) + loadOptional<n>(op.bias, column);
        if (op.gated)
            factors = load<n, T>(op.input, at + op.width) + loadOptional<n>(op.bias, column + op.width);
#pragma unroll
        for (int i = 0; i < n; ++i) {
            const Activated<float> result = activatedWith<float, exponential>(input.at[i], op.activation);
            values.at[i] = result.value;
            slopes.at[i] = result.slope;
        }
    }
};

template <class T, int n>
void run(const ActivateRows& op)
{
    const int column = ownColumn<n>();
    if (column >= op.width)
        return;
    for (Index row = blockIdx.y; row < op.rows; row += gridDim.y) {
        const ActivatedPack<T, n> pack(op, row, column);
        store<T>(op.result, row * op.width + column, op.gated ? pack.values * pack.factors : pack.values);
    }
}

template <class T, int n>
void run(const ActivateRowsBackward& backward)
{
    const ActivateRows& op = backward.forward;
    const int column = ownColumn<n>();
    if (column >= op.width)
        return;
    Pack<n> firstSum{};
    Pack<n> secondSum{};
    for (Index row = blockIdx.y; row < op.rows; row += gridDim.y) {
        const Pack<n> outer = load<n, T>(backward.gradient, row * op.width + column);
        const ActivatedPack<T, n> pack(op, row, column);
        const Pack<n> first = op.gated ? outer * pack.slopes * pack.factors : outer * pack.slopes;
        store<T>(op.result, pack.at, first);
        firstSum = firstSum + first;
        if (op.gated) {
            store<T>(op.result, pack.at + op.width, outer * pack.values);
            secondSum = secondSum + outer * pack.values;
        }
    }
    if (!backward.partials)
        return;
    const Index at = Index{blockIdx.y} * op.width * (op.gated ? 2 : 1) + column;
    store(backward.partials, at, firstSum);
    if (op.gated)
        store(backward.partials, at + op.width, secondSum);
}

} // namespace truestep::cuda
