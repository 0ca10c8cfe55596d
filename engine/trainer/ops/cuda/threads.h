#pragma once

#include "trainer/ops/cuda/packs.h"

// A thread's place, and sums across threads. Those run in a fixed order, and every thread gets the same bits.
namespace truestep::cuda {

inline int threadInBlock()
{
    return static_cast<int>(threadIdx.x);
}

inline int blockThreads()
{
    return static_cast<int>(blockDim.x);
}

/// Within its row of blocks.
inline Index threadInGrid()
{
    return Index{blockIdx.x} * blockDim.x + threadIdx.x;
}

/// For a kernel over columns.
template <int n>
int ownColumn()
{
    return static_cast<int>(threadInGrid()) * n;
}

struct Sum {
    float operator()(float a, float b) const { return a + b; }
};

struct Largest {
    float operator()(float a, float b) const { return fmaxf(a, b); }
};

/// Over each aligned run of `threads`. The whole warp must call it.
template <int threads = warpThreads, class Combine>
float overTeam(float value, Combine combine)
{
#pragma unroll
    for (int distance = threads / 2; distance > 0; distance /= 2)
        value = combine(value, __shfl_xor_sync(~0U, value, distance));
    return value;
}

/// The whole block must call it.
template <class Combine>
float overBlock(float value, Combine combine)
{
    struct WarpResults {
        float at[warpThreads];
    };
    value = overTeam(value, combine);
    if (blockThreads() == warpThreads)
        return value;
    float* results = shared<WarpResults>().at;
    __syncthreads(); // Others may still be reading those of the call before.
    if (threadInBlock() % warpThreads == 0)
        results[threadInBlock() / warpThreads] = value;
    __syncthreads();
    value = results[0];
    for (int warp = 1; warp < blockThreads() / warpThreads; ++warp)
        value = combine(value, results[warp]);
    return value;
}

} // namespace truestep::cuda
