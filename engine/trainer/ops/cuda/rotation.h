#pragma once

#include "trainer/ops/cuda/threads.h"

namespace truestep::cuda {

/// A pack of a head, and the one that turns with it. The elements that do not turn are paired too.
template <int n>
struct Pair {
    Pack<n> first;
    Pack<n> second;

    Pair operator+(const Pair& other) const { return {first + other.first, second + other.second}; }
    Pair operator*(const Pair& other) const { return {first * other.first, second * other.second}; }
    Pair operator*(float factor) const { return {first * factor, second * factor}; }
    float sum() const { return sumOf(first + second); }
};

/// The head that this thread's team takes. A team past the last head has no packs, but still joins the warp's sums.
template <class T, int n>
class OwnHead {
public:
    explicit OwnHead(const RotateHeads& op)
        : m_op(op), m_number(static_cast<int>(threadInGrid()) / RotateHeads::teamThreads), m_half(op.heads.size / 2)
    {
    }

    int number() const { return m_number; }
    bool isQuery() const { return m_number < m_op.heads.queries; }
    /// The values are not turned, and have no norm.
    bool turns() const { return m_number < m_op.heads.queries + m_op.heads.keys; }
    bool isNormed() const { return m_op.queryScale && turns(); }
    Index start(Index row) const { return (row * count() + m_number) * m_op.heads.size; }

    /// Calls `body(index)` for this thread's pairs, which count from 0 to half the size.
    template <class Body>
    void forPacks(const Body& body) const
    {
        const int end = m_number < count() ? m_half : 0;
#pragma unroll 1
        for (int i = threadInBlock() % RotateHeads::teamThreads * n; i < end; i += RotateHeads::teamThreads * n)
            body(i);
    }

    /// Of the head at `start`.
    template <class Stored>
    Pair<n> read(const void* values, Index start, int index) const
    {
        return {load<n, Stored>(values, start + first(index)), load<n, Stored>(values, start + second(index))};
    }

    template <class Stored>
    void write(void* values, Index start, int index, const Pair<n>& pair) const
    {
        store<Stored>(values, start + first(index), pair.first);
        store<Stored>(values, start + second(index), pair.second);
    }

    Pair<n> input(Index row, int index) const
    {
        const Pair<n> pair = read<T>(m_op.input, start(row), index);
        return m_op.bias ? pair + read<float>(m_op.bias, start(0), index) : pair;
    }

    Pair<n> scale(int index) const
    {
        const Pair<n> stored = read<float>(isQuery() ? m_op.queryScale : m_op.keyScale, 0, index);
        return {stored.first + m_op.scaleOffset, stored.second + m_op.scaleOffset};
    }

    /// A `direction` of -1 turns back.
    Pair<n> turned(const Pair<n>& pair, Index row, int index, float direction) const
    {
        if (index >= m_op.pairs)
            return pair;
        const Pack<n> cosines = load<n>(m_op.cosines, row * m_op.pairs + index);
        const Pack<n> sines = load<n>(m_op.sines, row * m_op.pairs + index) * direction;
        return {pair.first * cosines - pair.second * sines, pair.second * cosines + pair.first * sines};
    }

    /// Of the pairs that `term(index)` gives. 0 for a head without a norm.
    template <class Term>
    float mean(const Term& term) const
    {
        if (!m_op.queryScale)
            return 0;
        float sum = 0;
        if (turns())
            forPacks([&](int i) { sum += term(i).sum(); });
        return overTeam<RotateHeads::teamThreads>(sum, Sum()) / static_cast<float>(m_op.heads.size);
    }

    float inverseDeviation(Index row) const
    {
        return rsqrtf(mean([&](int i) { return input(row, i) * input(row, i); }) + m_op.epsilon);
    }

private:
    int first(int index) const
    {
        return index < m_op.pairs ? index : index + m_op.pairs;
    }
    int second(int index) const
    {
        return index + (index < m_op.pairs ? m_op.pairs : m_half);
    }
    int count() const
    {
        return m_op.heads.queries + 2 * m_op.heads.keys;
    }

    const RotateHeads& m_op;
    int m_number;
    int m_half;
};

template <class T, int n>
void run(const RotateHeads& op)
{
    const OwnHead<T, n> head(op);
    for (Index row = blockIdx.y; row < op.rows; row += gridDim.y) {
        const float inverseDeviation = head.inverseDeviation(row);
        head.forPacks([&](int i) {
            Pair<n> pair = head.input(row, i);
            if (head.isNormed())
                pair = pair * inverseDeviation * head.scale(i);
            head.template write<T>(op.result, head.start(row), i, head.turns() ? head.turned(pair, row, i, 1) : pair);
        });
    }
}

template <class T, int n>
void run(const RotateHeadsBackward& backward)
{
    const RotateHeads& op = backward.forward;
    const OwnHead<T, n> head(op);
    float* partials = head.isQuery() ? backward.queryPartials : backward.keyPartials;
    const Index partialHead = head.isQuery() ? Index{blockIdx.y} * op.heads.queries + head.number()
                                             : Index{blockIdx.y} * op.heads.keys + head.number() - op.heads.queries;
    for (Index row = blockIdx.y; row < op.rows; row += gridDim.y) {
        const auto outer = [&](int i) {
            return head.turned(head.template read<T>(op.result, head.start(row), i), row, i, -1);
        };
        const float inverseDeviation = head.inverseDeviation(row);
        const auto standardised = [&](int i) { return head.input(row, i) * inverseDeviation; };
        const float projection = head.mean([&](int i) { return outer(i) * head.scale(i) * standardised(i); });
        if (!head.turns())
            continue;
        head.forPacks([&](int i) {
            Pair<n> gradient = outer(i);
            if (head.isNormed()) {
                const Pair<n> x = standardised(i);
                if (partials) {
                    const Index at = partialHead * op.heads.size;
                    const Pair<n> before = row == blockIdx.y ? Pair<n>{} : head.template read<float>(partials, at, i);
                    head.template write<float>(partials, at, i, before + gradient * x);
                }
                gradient = (gradient * head.scale(i) + x * -projection) * inverseDeviation;
            }
            head.template write<T>(op.result, head.start(row), i, gradient);
        });
    }
}

} // namespace truestep::cuda
