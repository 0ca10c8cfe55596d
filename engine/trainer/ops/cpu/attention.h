#pragma once

#include "trainer/ops/cpu/product.h"

// Attention for one head of one example, a block of queries at a time, so that memory grows with the length and
// not with its square. The backward pass recomputes the probabilities.
namespace truestep::cpu::TRUESTEP_CPU_LEVEL {

inline constexpr Index queryBlock = 48;

/// An extra cache line a row keeps lengths such as 256 from mapping every row to the same cache set.
constexpr Index lengthStride(Index length)
{
    return roundedUp(length, 2 * lanes) + 2 * lanes;
}

inline Index attentionScratch(Index length, Index size)
{
    return (roundedUp(length, panelWidth) + queryBlock + panelWidth) *
           (9 * roundedUp(size, panelWidth) + 4 * queryBlock);
}

template <class T>
class HeadPass {
public:
    explicit HeadPass(const Head& head)
        : m_head(head), m_hidden(head.heads * head.size), m_free(head.scratch),
          m_scale(1 / __builtin_sqrtf(static_cast<float>(head.size))), m_query(inputHead(head.index)),
          m_key(inputHead(head.heads + keyHead())), m_value(inputHead(head.heads + head.keyHeads + keyHead())),
          m_keyColumns(packed(m_key.transposed(), head.size, head.length)), m_exponentials(byLength<float>()),
          m_kept(byLength<Factor>())
    {
    }

    void forward()
    {
        const auto values = packed(m_value, m_head.length, m_head.size);
        for (Index first = 0; first < m_head.length; first += queryBlock) {
            const auto [queries, keys] = computeScores(first);
            for (Index y = 0; y < queries; ++y) {
                const float inverse = exponentiate(y, first + y, keys);
                const RowMask mask(m_head.mask, m_head.start + first + y);
                const float* exponentials = m_exponentials.row(y);
                Factor* kept = m_kept.row(y);
                for (Index i = 0; i < keys; i += lanes)
                    store(kept + i, mask.applied(load(exponentials + i) * inverse, element(i)));
            }
            multiplyPacked(result(m_hidden, 0).from(first), m_kept, values, {queries, m_head.size, keys}, false);
        }
    }

    void backward()
    {
        const Index size = m_head.size;
        const Matrix<Factor> outer = read(m_head.gradient, m_hidden, column(0), nullptr);
        const auto keyRows = packed(m_key, m_head.length, size);
        const auto valueColumns = packed(m_value.transposed(), size, m_head.length);
        const Matrix<float> ofKept = byLength<float>();
        const Matrix<Factor> ofScores = byLength<Factor>();
        const Matrix<float> ofKeys = zeroedBySize();
        const Matrix<float> ofValues = zeroedBySize();
        void* room = take<Word>(RightPanels<Factor>::wordsNeeded(queryBlock, size));
        for (Index first = 0; first < m_head.length; first += queryBlock) {
            const auto [queries, keys] = computeScores(first);
            multiplyPacked(ofKept, outer.from(first), valueColumns, {queries, roundedUp(keys, lanes), size}, false);
            for (Index y = 0; y < queries; ++y)
                softmaxBackward(y, first + y, keys, ofKept.row(y), ofScores.row(y));
            multiplyPacked(result(3 * m_hidden, 0).from(first), ofScores, keyRows, {queries, size, keys}, false);
            multiplyPacked(ofKeys, ofScores.transposed(), {room, m_query.from(first), queries, size},
                           {keys, size, queries}, true);
            multiplyPacked(ofValues, m_kept.transposed(), {room, outer.from(first), queries, size},
                           {keys, size, queries}, true);
        }
        write(ofKeys, result(3 * m_hidden, 1));
        write(ofValues, result(3 * m_hidden, 2));
    }

private:
    using Factor = Operand<T>;

    struct Block {
        Index queries;
        Index keys;
    };

    template <class Element>
    Element* take(Index count)
    {
        void* start = m_free;
        m_free += roundedUp(wordsFor<Element>(count), lanes);
        return static_cast<Element*>(start);
    }

    template <class Element>
    Matrix<Element> bySize()
    {
        const Index stride = roundedUp(m_head.size, lanes);
        return {take<Element>(m_head.length * stride), stride};
    }

    Matrix<float> zeroedBySize()
    {
        const Matrix<float> matrix = bySize<float>();
        __builtin_memset(matrix.data, 0, m_head.length * matrix.rowStride * sizeof(float));
        return matrix;
    }

    /// A row for each query of a block.
    template <class Element>
    Matrix<Element> byLength()
    {
        return {take<Element>(queryBlock * lengthStride(m_head.length)), lengthStride(m_head.length)};
    }

    RightPanels<Factor> packed(Matrix<Factor> source, Index depth, Index width)
    {
        return {take<Word>(RightPanels<Factor>::wordsNeeded(depth, width)), source, depth, width};
    }

    Index column(Index part) const { return part * m_hidden + m_head.index * m_head.size; }
    Index element(Index key) const { return m_head.index * dropout_hash::headStride + key; }
    Index keyHead() const { return m_head.index / (m_head.heads / m_head.keyHeads); }

    Matrix<T> result(Index width, Index part) const
    {
        return Matrix<T>{static_cast<T*>(m_head.result), width}.from(m_head.start, column(part));
    }

    Matrix<Factor> inputHead(Index index)
    {
        return read(m_head.input, m_hidden + 2 * m_head.keyHeads * m_head.size, index * m_head.size, m_head.bias);
    }

    Matrix<Factor> read(const void* values, Index width, Index first, const float* bias)
    {
        const Matrix<Factor> matrix = bySize<Factor>();
        for (Index y = 0; y < m_head.length; ++y) {
            const T* source = static_cast<const T*>(values) + (m_head.start + y) * width + first;
            forLanes({0, m_head.size}, [&](Index i, Index n) {
                store(matrix.row(y) + i, load(source + i, n) + loadOptional(bias, first + i, n));
            });
        }
        return matrix;
    }

    void write(Matrix<float> source, Matrix<T> target) const
    {
        for (Index y = 0; y < m_head.length; ++y)
            forLanes({0, m_head.size},
                     [&](Index i, Index n) { store(target.row(y) + i, load(source.row(y) + i, n), n); });
    }

    /// Leaves the unscaled scores of the block of queries at `first` in `m_exponentials`.
    Block computeScores(Index first)
    {
        const Index queries = smaller(queryBlock, m_head.length - first);
        const Index keys = m_head.causal ? first + queries : m_head.length;
        multiplyPacked(m_exponentials, m_query.from(first), m_keyColumns,
                       {queries, roundedUp(keys, lanes), m_head.size}, false);
        return {queries, keys};
    }

    /// Turns row `y` of scores into exponentials, and gives the factor that makes them probabilities. Keys that the
    /// `query` may not see get 0, up to a whole vector.
    float exponentiate(Index y, Index query, Index keys) const
    {
        float* row = m_exponentials.row(y);
        const Index visible = m_head.causal ? query + 1 : keys;
        for (Index i = 0; i < visible - m_head.window; ++i)
            row[i] = -infinity;
        for (Index i = visible / lanes * lanes; i < keys; i += lanes)
            store(row + i, firstLanes(load(row + i), visible - i, -infinity));
        Floats largestLanes = broadcast(-infinity);
        for (Index i = 0; i < keys; i += lanes)
            largestLanes = larger(load(row + i), largestLanes);
        const float largest = largestOf(largestLanes);
        const float scale = m_scale;
        Floats sums{};
        for (Index i = 0; i < keys; i += lanes) {
            const Floats value = exponential((load(row + i) - largest) * scale);
            store(row + i, value);
            sums += value;
        }
        return 1 / sumOf(sums);
    }

    /// From the gradient of the kept probabilities, which it overwrites, to that of the scores. Fills `m_kept` too.
    void softmaxBackward(Index y, Index query, Index keys, float* gradient, Factor* ofScores) const
    {
        const float inverse = exponentiate(y, query, keys);
        const RowMask mask(m_head.mask, m_head.start + query);
        const float* exponentials = m_exponentials.row(y);
        Factor* keptRow = m_kept.row(y);
        Floats sums{};
        for (Index i = 0; i < keys; i += lanes) {
            const Floats kept = mask.applied(load(exponentials + i) * inverse, element(i));
            const Floats weighted = load(gradient + i) * kept;
            store(keptRow + i, kept);
            store(gradient + i, weighted);
            sums += weighted;
        }
        const float share = sumOf(sums) * inverse;
        const float scale = m_scale;
        for (Index i = 0; i < keys; i += lanes)
            store(ofScores + i, (load(gradient + i) - load(exponentials + i) * share) * scale);
    }

    Head m_head;
    Index m_hidden;
    float* m_free;
    float m_scale;
    Matrix<Factor> m_query;
    Matrix<Factor> m_key;
    Matrix<Factor> m_value;
    RightPanels<Factor> m_keyColumns;
    Matrix<float> m_exponentials;
    /// The probabilities after dropout.
    Matrix<Factor> m_kept;
};

template <class T>
[[gnu::flatten]] void attend(const Head& head)
{
    HeadPass<T>(head).forward();
}

template <class T>
[[gnu::flatten]] void attendBackward(const Head& head)
{
    HeadPass<T>(head).backward();
}

} // namespace truestep::cpu::TRUESTEP_CPU_LEVEL
