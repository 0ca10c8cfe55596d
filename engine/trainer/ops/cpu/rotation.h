#pragma once

#include "trainer/ops/cpu/vector.h"

// The rotation of queries and keys, and their norms.
namespace truestep::cpu::TRUESTEP_CPU_LEVEL {

template <class T>
class TurnedHead {
public:
    TurnedHead(const Turn& op, Index row, Index head)
        : m_op(op), m_row(row), m_column(head * op.size),
          m_start(row * (op.queries + 2 * op.keys) * op.size + m_column),
          m_scale(head < op.queries ? op.queryScale : op.keyScale)
    {
    }

    bool isNormed() const { return m_scale != nullptr; }
    T* result() const { return static_cast<T*>(m_op.result) + m_start; }
    Floats scale(Index i, Index n) const { return load(m_scale + i, n) + m_op.scaleOffset; }

    Floats input(Index i, Index n) const
    {
        return load(static_cast<const T*>(m_op.input) + m_start + i, n) + loadOptional(m_op.bias, m_column + i, n);
    }

    /// Of what `term(index, count)` gives, which is 0 past `count`.
    template <class Term>
    float mean(const Term& term) const
    {
        Floats sums{};
        forLanes({0, m_op.size}, [&](Index i, Index n) { sums += term(i, n); });
        return sumOf(sums) / static_cast<float>(m_op.size);
    }

    float inverseDeviation() const
    {
        return 1 / __builtin_sqrtf(mean([&](Index i, Index n) { return input(i, n) * input(i, n); }) + m_op.epsilon);
    }

    /// Writes the head that `read(index, count)` gives. A `direction` of -1 turns back.
    template <class Target, class Read>
    void turn(Target* target, const Read& read, float direction) const
    {
        const Index pairs = m_op.pairs;
        forLanes({0, pairs}, [&](Index i, Index n) {
            const Floats cosine = load(m_op.cosines + m_row * pairs + i, n);
            const Floats sine = load(m_op.sines + m_row * pairs + i, n) * direction;
            const Floats first = read(i, n);
            const Floats second = read(pairs + i, n);
            store(target + i, first * cosine - second * sine, n);
            store(target + pairs + i, second * cosine + first * sine, n);
        });
        forLanes({2 * pairs, m_op.size}, [&](Index i, Index n) { store(target + i, read(i, n), n); });
    }

private:
    const Turn& m_op;
    Index m_row;
    Index m_column;
    Index m_start;
    const float* m_scale;
};

template <class T>
[[gnu::flatten]] void turn(const Turn& arguments, Range rows)
{
    const Turn op = arguments;
    for (Index row = rows.begin; row < rows.end; ++row) {
        for (Index number = 0; number < op.queries + op.keys; ++number) {
            const TurnedHead<T> head(op, row, number);
            if (head.isNormed()) {
                const float inverse = head.inverseDeviation();
                head.turn(
                    head.result(), [&](Index i, Index n) { return head.input(i, n) * inverse * head.scale(i, n); }, 1);
            } else {
                head.turn(
                    head.result(), [&](Index i, Index n) { return head.input(i, n); }, 1);
            }
        }
        const TurnedHead<T> values(op, row, op.queries + op.keys);
        if (op.bias || op.result != op.input)
            forLanes({0, op.keys * op.size},
                     [&](Index i, Index n) { store(values.result() + i, values.input(i, n), n); });
    }
}

template <class T>
[[gnu::flatten]] void turnBackward(const Turn& arguments, Range rows, float* sums)
{
    const Turn op = arguments;
    float* outer = sums + 2 * op.size;
    for (Index row = rows.begin; row < rows.end; ++row) {
        for (Index number = 0; number < op.queries + op.keys; ++number) {
            const TurnedHead<T> head(op, row, number);
            const auto gradient = [&](Index i, Index n) { return load(head.result() + i, n); };
            if (!head.isNormed()) {
                head.turn(head.result(), gradient, -1);
                continue;
            }
            head.turn(outer, gradient, -1);
            const float inverse = head.inverseDeviation();
            const auto standardised = [&](Index i, Index n) { return head.input(i, n) * inverse; };
            const auto inner = [&](Index i, Index n) { return load(outer + i, n) * head.scale(i, n); };
            const float projection = head.mean([&](Index i, Index n) { return inner(i, n) * standardised(i, n); });
            float* scaleSums = number < op.queries ? sums : sums + op.size;
            forLanes({0, op.size}, [&](Index i, Index n) {
                addTo(scaleSums + i, load(outer + i, n) * standardised(i, n), n);
                store(head.result() + i, (inner(i, n) - standardised(i, n) * projection) * inverse, n);
            });
        }
    }
}

} // namespace truestep::cpu::TRUESTEP_CPU_LEVEL
