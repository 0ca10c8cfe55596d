#pragma once

#include "trainer/ops/cuda/threads.h"

// Attention over cached keys and values. Blocks share out a text's keys, so that one text too fills the GPU.
namespace truestep::cuda {

inline int rowWidth(const HeadCounts& heads)
{
    return (heads.queries + 2 * heads.keys) * heads.size;
}

template <class T, int n>
void run(const Remember& op)
{
    const HeadCounts& heads = op.heads;
    const int head = ownColumn<n>() / heads.size;
    const int column = heads.queries * heads.size + ownColumn<n>();
    if (column >= rowWidth(heads))
        return;
    for (Index row = blockIdx.y; row < op.rows; row += gridDim.y)
        store<T>(op.cache.heads, (head * op.cache.capacity + op.cache.slots[row]) * heads.size + column % heads.size,
                 load<n, T>(op.input, row * rowWidth(heads) + column) + loadOptional<n>(op.bias, column));
}

template <class T, int n>
void run(const AttendChunk& op)
{
    struct Room {
        Pack<n> query[AttendChunk::keys];
        Pack<n> sums[AttendChunk::keys];
        float weights[AttendChunk::keys];
    };
    const HeadCounts& heads = op.heads;
    const Index text = blockIdx.x / heads.queries;
    const auto head = static_cast<int>(blockIdx.x % heads.queries);
    const Index remaining = op.cache.seen[text] - Index{blockIdx.y} * AttendChunk::keys;
    if (remaining <= 0)
        return;
    const int count = remaining < AttendChunk::keys ? static_cast<int>(remaining) : AttendChunk::keys;
    const int keyHead = head / (heads.queries / heads.keys);
    const Index firstKey = (keyHead * op.cache.capacity + op.cache.slots[text] + 1 - remaining) * heads.size;
    const Index firstValue = firstKey + heads.keys * op.cache.capacity * heads.size;
    const int packs = heads.size / n;
    const int thread = threadInBlock();
    Room& room = shared<Room>();

    if (const int column = head * heads.size + thread * n; thread < packs)
        room.query[thread] =
            (load<n, T>(op.input, text * rowWidth(heads) + column) + loadOptional<n>(op.bias, column)) * op.scale;
    __syncthreads();

    float score = thread < count ? 0 : lowest;
    for (int pack = 0; pack < packs && thread < count; ++pack)
        score += sumOf(room.query[pack] * load<n, T>(op.cache.heads, firstKey + (Index{thread} * packs + pack) * n));
    if (thread < count)
        score = capped(score, op.cap).value;
    const float largest = overBlock(score, Largest());
    const float weight = exponential(score - largest);
    room.weights[thread] = weight;
    const float total = overBlock(weight, Sum());
    __syncthreads();

    // Now each run of `packs` threads takes a value at a time.
    const int runs = AttendChunk::keys / packs;
    Pack<n> sum{};
    for (Index key = thread / packs; key < count && thread < runs * packs; key += runs)
        sum = sum + load<n, T>(op.cache.heads, firstValue + (key * packs + thread % packs) * n) * room.weights[key];
    room.sums[thread] = sum;
    __syncthreads();

    float* partial = op.partials + (Index{blockIdx.x} * gridDim.y + blockIdx.y) * (heads.size + 2);
    for (int i = thread; i < heads.size; i += AttendChunk::keys) {
        float value = 0;
        for (int each = 0; each < runs; ++each)
            value += room.sums[each * packs + i / n].at[i % n];
        partial[i] = value;
    }
    if (thread == 0) {
        partial[heads.size] = largest;
        partial[heads.size + 1] = total;
    }
}

template <class T, int n>
void run(const JoinChunks& op)
{
    const int size = op.heads.size;
    const Index stride = size + 2;
    const float* partials = op.partials + Index{blockIdx.x} * op.chunks * stride;
    const Index chunks = (op.seen[blockIdx.x / op.heads.queries] - 1) / AttendChunk::keys + 1;
    float largest = lowest;
    for (Index chunk = 0; chunk < chunks; ++chunk)
        largest = fmaxf(largest, partials[chunk * stride + size]);
    for (int i = threadInBlock(); i < size; i += blockThreads()) {
        float value = 0;
        float total = 0;
        for (Index chunk = 0; chunk < chunks; ++chunk) {
            const float* partial = partials + chunk * stride;
            const float share = exponential(partial[size] - largest);
            value += share * partial[i];
            total += share * partial[size + 1];
        }
        store<T>(op.result, Index{blockIdx.x} * size + i, Pack<1>{{value / total}});
    }
}

} // namespace truestep::cuda
