#pragma once

#include "trainer/ops/cuda/threads.h"

namespace truestep::cuda {

/// Calls `body(slot, column)` for each pack of a row that this thread holds. Unrolled, so slots are registers.
template <int n, class Body>
void forOwnPacks(const Norm& norm, const Body& body)
{
#pragma unroll
    for (int slot = 0; slot < Norm::packsPerThread; ++slot) {
        if (const int column = (slot * blockThreads() + threadInBlock()) * n; column < norm.width)
            body(slot, column);
    }
}

inline float meanOverRow(float sum, const Norm& norm)
{
    return overBlock(sum, Sum()) / static_cast<float>(norm.width);
}

template <class T, int n>
void run(const NormRows& op)
{
    const Norm& norm = op.norm;
    const Index row = blockIdx.x;
    const Index at = row * norm.width;
    const RowMask mask(norm.mask, row);
    Pack<n> values[Norm::packsPerThread]{};
    float sum = 0;
    forOwnPacks<n>(norm, [&](int slot, int column) {
        values[slot] = load<n>(op.residual, at + column);
        if (op.branch) {
            const Pack<n> branch = load<n, T>(op.branch, at + column) + loadOptional<n>(op.branchBias, column);
            values[slot] = values[slot] + mask.applied(branch, column);
            store(op.sum, at + column, values[slot]);
        }
        sum += sumOf(values[slot]);
    });
    const float mean = norm.centres ? meanOverRow(sum, norm) : 0;
    float squares = 0;
    forOwnPacks<n>(norm, [&](int slot, int) {
        values[slot] = values[slot] - mean;
        squares += sumOf(values[slot] * values[slot]);
    });
    const float inverseDeviation = rsqrtf(meanOverRow(squares, norm) + norm.epsilon);
    forOwnPacks<n>(norm, [&](int slot, int column) {
        const Pack<n> normed = values[slot] * inverseDeviation * (load<n>(norm.scale, column) + norm.scaleOffset) +
                               loadOptional<n>(op.shift, column);
        store<T>(op.normed, at + column, normed);
        if (op.wideCopy)
            store(op.wideCopy, at + column, normed);
    });
    if (threadInBlock() == 0)
        store(op.statistics, 2 * row, Pack<2>{{mean, inverseDeviation}});
}

template <class T, int n>
void run(const NormRowsBackward& op)
{
    const Norm& norm = op.norm;
    Pack<n> scaleSums[Norm::packsPerThread]{};
    Pack<n> shiftSums[Norm::packsPerThread]{};
    Pack<n> biasSums[Norm::packsPerThread]{};
    for (Index row = blockIdx.x; row < norm.rows; row += gridDim.x) {
        const Index at = row * norm.width;
        const float mean = op.statistics[2 * row];
        const float inverseDeviation = op.statistics[2 * row + 1];
        const auto standardised = [&](int column) { return (load<n>(op.sum, at + column) - mean) * inverseDeviation; };
        Pack<n> inner[Norm::packsPerThread]{};
        float innerSum = 0;
        float projectionSum = 0;
        forOwnPacks<n>(norm, [&](int slot, int column) {
            const Pack<n> outer = load<n, T>(op.normed, at + column) + loadOptional<n>(op.alsoOfNormed, at + column);
            const Pack<n> x = standardised(column);
            scaleSums[slot] = scaleSums[slot] + outer * x;
            shiftSums[slot] = shiftSums[slot] + outer;
            inner[slot] = outer * (load<n>(norm.scale, column) + norm.scaleOffset);
            innerSum += sumOf(inner[slot]);
            projectionSum += sumOf(inner[slot] * x);
        });
        const float innerMean = norm.centres ? meanOverRow(innerSum, norm) : 0;
        const float projectionMean = meanOverRow(projectionSum, norm);
        const RowMask mask(norm.mask, row);
        // The input is read again, from the cache, since the registers are full.
        forOwnPacks<n>(norm, [&](int slot, int column) {
            const Pack<n> sum = (inner[slot] - innerMean - standardised(column) * projectionMean) * inverseDeviation +
                                loadOptional<n>(op.alsoOfSum, at + column);
            store(op.residual, at + column, sum);
            if (op.branch) {
                const Pack<n> branch = mask.applied(sum, column);
                store<T>(op.branch, at + column, branch);
                biasSums[slot] = biasSums[slot] + branch;
            }
        });
    }
    if (!op.partials)
        return;
    forOwnPacks<n>(norm, [&](int slot, int column) {
        const Index at = Index{blockIdx.x} * 3 * norm.width + column;
        store(op.partials, at, scaleSums[slot]);
        store(op.partials, at + norm.width, shiftSums[slot]);
        store(op.partials, at + Index{2} * norm.width, biasSums[slot]);
    });
}

} // namespace truestep::cuda
