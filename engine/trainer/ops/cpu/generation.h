#pragma once

#include "trainer/ops/cpu/rows.h"

// Attention over cached keys and values.
namespace truestep::cpu::TRUESTEP_CPU_LEVEL {

template <class T>
Floats biasedInput(const Cache& cache, Index row, Index column, Index count)
{
    const T* input = static_cast<const T*>(cache.input) + row * (cache.queries + 2 * cache.keys) * cache.size;
    return load(input + column, count) + loadOptional(cache.bias, column, count);
}

template <class T>
[[gnu::flatten]] void remember(const Cache& arguments, Range rows)
{
    const Cache cache = arguments;
    for (Index row = rows.begin; row < rows.end; ++row) {
        for (Index head = 0; head < 2 * cache.keys; ++head) {
            T* slot = static_cast<T*>(cache.heads) + (head * cache.capacity + cache.slots[row]) * cache.size;
            forLanes({0, cache.size}, [&](Index i, Index n) {
                store(slot + i, biasedInput<T>(cache, row, (cache.queries + head) * cache.size + i, n), n);
            });
        }
    }
}

/// Each score is the product of the query with one of `count` keys.
template <class T>
void scoreKeys(float* scores, const float* query, const T* keys, Index count, Index size)
{
    for (Index key = 0; key < count; ++key) {
        Floats sum{};
        forLanes({0, size}, [&](Index i, Index n) { sum += load(query + i, n) * load(keys + key * size + i, n); });
        scores[key] = sumOf(sum);
    }
}

template <class T>
void weighValues(T* result, const float* weights, float scale, const T* values, Index count, Index size)
{
    // Several sums at a time, so that none waits for its own last addition.
    constexpr Index sumsAtOnce = 4;
    forLanes<sumsAtOnce * lanes>({0, size}, [&](Index first, Index width) {
        Floats sums[sumsAtOnce]{};
        for (Index key = 0; key < count; ++key) {
#pragma GCC unroll 4
            for (Index i = 0; i < sumsAtOnce; ++i) {
                if (i * lanes < width)
                    sums[i] +=
                        weights[key] * load(values + key * size + first + i * lanes, smaller(lanes, width - i * lanes));
            }
        }
        forLanes({0, width}, [&](Index i, Index n) { store(result + first + i, sums[i / lanes] * scale, n); });
    });
}

template <class T>
[[gnu::flatten]] void attendCached(const Cache& arguments, Range items, void* result, float* scratch)
{
    const Cache cache = arguments;
    float* query = scratch;
    float* scores = scratch + cache.size;
    for (Index item = items.begin; item < items.end; ++item) {
        const Index text = item / cache.queries;
        const Index head = item % cache.queries;
        const Index count = cache.seen[text];
        const Index firstSlot = head / (cache.queries / cache.keys) * cache.capacity + cache.slots[text] + 1 - count;
        const T* keys = static_cast<const T*>(cache.heads) + firstSlot * cache.size;
        forLanes({0, cache.size}, [&](Index i, Index n) {
            store(query + i, biasedInput<T>(cache, text, head * cache.size + i, n) * cache.scale, n);
        });
        scoreKeys(scores, query, keys, count, cache.size);
        if (cache.cap > 0)
            forLanes({0, count},
                     [&](Index i, Index n) { store(scores + i, capped(load(scores + i, n), cache.cap).value, n); });
        const float largest = largestIn(scores, count);
        Floats sums{};
        forLanes({0, count}, [&](Index i, Index n) {
            const Floats weights = firstLanes(exponential(load(scores + i, n) - largest), n);
            store(scores + i, weights, n);
            sums += weights;
        });
        weighValues(static_cast<T*>(result) + item * cache.size, scores, 1 / sumOf(sums),
                    keys + cache.keys * cache.capacity * cache.size, count, cache.size);
    }
}

} // namespace truestep::cpu::TRUESTEP_CPU_LEVEL
