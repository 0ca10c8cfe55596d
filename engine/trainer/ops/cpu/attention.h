#pragma once

#include "trainer/ops/cpu/product.h"

// Attention for one head of one example, a block of queries at a time, so that memory grows with the length and
// not with its square. A block takes only the keys within its window. The backward pass recomputes the probabilities.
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
           (9 * roundedUp(size, panelWidth) + 5 * queryBlock);
}

template <class T>
class HeadPass {
public:
    explicit HeadPass(const Head& head)
        : m_head(head), m_hidden(head.heads * head.size), m_free(head.scratch), m_query(inputHead(head.index)),
          m_key(inputHead(head.heads + keyHead())), m_value(inputHead(head.heads + head.keyHeads + keyHead())),
          m_keyColumns(packed(m_key.transposed(), head.size, head.length)), m_exponentials(byLength<float>()),
          m_kept(byLength<Factor>()), m_capSlopes(byLength<float>())
    {
    }

    void forward()
    {
        const auto values = packed(m_value, m_head.length, m_head.size);
        for (Index first = 0; first < m_head.length; first += queryBlock) {
            const Block block = computeScores(first);
            const auto [firstQuery, queries, firstKey, keys] = block;
            for (Index y = 0; y < queries; ++y) {
                const float inverse = exponentiate(block, y);
                const RowMask mask(m_head.mask, m_head.start + first + y);
                const float* exponentials = m_exponentials.row(y);
                Factor* kept = m_kept.row(y);
                for (Index i = 0; i < keys; i += lanes)
                    store(kept + i, mask.applied(load(exponentials + i) * inverse, element(firstKey + i)));
            }
            multiplyPacked(result(m_hidden, 0).from(first), m_kept, values.from(firstKey, 0),
                           {queries, m_head.size, keys}, false);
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
            const Block block = computeScores(first);
            const auto [firstQuery, queries, firstKey, keys] = block;
            multiplyPacked(ofKept, outer.from(first), valueColumns.from(0, firstKey),
                           {queries, roundedUp(keys, lanes), size}, false);
            for (Index y = 0; y < queries; ++y)
                softmaxBackward(block, y, ofKept.row(y), ofScores.row(y));
            multiplyPacked(result(3 * m_hidden, 0).from(first), ofScores, keyRows.from(firstKey, 0),
                           {queries, size, keys}, false);
            multiplyPacked(ofKeys.from(firstKey), ofScores.transposed(), {room, m_query.from(first), queries, size},
                           {keys, size, queries}, true);
            multiplyPacked(ofValues.from(firstKey), m_kept.transposed(), {room, outer.from(first), queries, size},
                           {keys, size, queries}, true);
        }
        write(ofKeys, result(3 * m_hidden, 1));
        write(ofValues, result(3 * m_hidden, 2));
    }

private:
    using Factor = Operand<T>;

    /// Its rows of scores start at `firstKey`.
    struct Block {
        Index firstQuery;
        Index queries;
        Index firstKey;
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

    Range keysSeenBy(Index query) const
    {
        return {query - smaller(query, m_head.window - 1),
                m_head.causal ? query + 1 : smaller(query + m_head.window, m_head.length)};
    }

    /// Leaves the products of the block of queries at `first` and their keys in `m_exponentials`.
    Block computeScores(Index first)
    {
        const Index queries = smaller(queryBlock, m_head.length - first);
        const Index firstKey = keysSeenBy(first).begin / panelWidth * panelWidth;
        const Index keys = keysSeenBy(first + queries - 1).end - firstKey;
        multiplyPacked(m_exponentials, m_query.from(first), m_keyColumns.from(0, firstKey),
                       {queries, roundedUp(keys, lanes), m_head.size}, false);
        return {first, queries, firstKey, keys};
    }

    /// Calls `visit(entry, place in the row)` for each table's entry of each key that row `y` sees.
    template <class Visit>
    void forBiasEntries(const BiasTable& ofQueries, const BiasTable& ofKeys, const Block& block, Index y,
                        const Visit& visit) const
    {
        const Index query = block.firstQuery + y;
        const Range seen = keysSeenBy(query);
        if (ofQueries.entries) {
            float* entries = entriesOf(ofQueries, m_head.index, m_head.start + query);
            for (Index key = seen.begin; key < seen.end; ++key)
                visit(entries[m_head.columns[key - query]], key - block.firstKey);
        }
        for (Index key = seen.begin; ofKeys.entries && key < seen.end; ++key)
            visit(entriesOf(ofKeys, m_head.index, m_head.start + key)[m_head.columns[key - query]],
                  key - block.firstKey);
    }

    /// Turns row `y` of products into exponentials, and gives the factor that makes them probabilities. Keys that its
    /// query does not see get 0, up to a whole vector.
    float exponentiate(const Block& block, Index y) const
    {
        float* row = m_exponentials.row(y);
        const Index keys = block.keys;
        forBiasEntries(m_head.ofQueries, m_head.ofKeys, block, y, [row](float entry, Index i) { row[i] += entry; });
        for (Index i = 0; m_head.cap > 0 && i < keys; i += lanes) {
            const auto [value, slope] = capped(load(row + i), m_head.cap / m_head.scale);
            store(row + i, value);
            store(m_capSlopes.row(y) + i, slope);
        }
        const Range seen = keysSeenBy(block.firstQuery + y);
        const Index visible = seen.end - block.firstKey;
        for (Index i = 0; i < seen.begin - block.firstKey; ++i)
            row[i] = -infinity;
        for (Index i = visible / lanes * lanes; i < keys; i += lanes)
            store(row + i, firstLanes(load(row + i), visible - i, -infinity));
        Floats largestLanes = broadcast(-infinity);
        for (Index i = 0; i < keys; i += lanes)
            largestLanes = larger(load(row + i), largestLanes);
        const float largest = largestOf(largestLanes);
        const float scale = m_head.scale;
        Floats sums{};
        for (Index i = 0; i < keys; i += lanes) {
            const Floats value = exponential((load(row + i) - largest) * scale);
            store(row + i, value);
            sums += value;
        }
        return 1 / sumOf(sums);
    }

    /// From the gradient of the kept probabilities, which it overwrites, to that of the products. Fills `m_kept` too.
    void softmaxBackward(const Block& block, Index y, float* gradient, Factor* ofScores) const
    {
        const Index keys = block.keys;
        const float inverse = exponentiate(block, y);
        const RowMask mask(m_head.mask, m_head.start + block.firstQuery + y);
        const float* exponentials = m_exponentials.row(y);
        Factor* keptRow = m_kept.row(y);
        Floats sums{};
        for (Index i = 0; i < keys; i += lanes) {
            const Floats kept = mask.applied(load(exponentials + i) * inverse, element(block.firstKey + i));
            const Floats weighted = load(gradient + i) * kept;
            store(keptRow + i, kept);
            store(gradient + i, weighted);
            sums += weighted;
        }
        const float share = sumOf(sums) * inverse;
        const float scale = m_head.scale;
        const float* slopes = m_head.cap > 0 ? m_capSlopes.row(y) : nullptr;
        const bool sumsBias = m_head.queryGradients.entries || m_head.keyGradients.entries;
        for (Index i = 0; i < keys; i += lanes) {
            Floats ofProducts = (load(gradient + i) - load(exponentials + i) * share) * scale;
            if (slopes)
                ofProducts *= load(slopes + i);
            store(ofScores + i, ofProducts);
            if (sumsBias)
                store(gradient + i, ofProducts);
        }
        forBiasEntries(m_head.queryGradients, m_head.keyGradients, block, y,
                       [gradient](float& entry, Index i) { entry += gradient[i]; });
    }

    Head m_head;
    Index m_hidden;
    float* m_free;
    Matrix<Factor> m_query;
    Matrix<Factor> m_key;
    Matrix<Factor> m_value;
    RightPanels<Factor> m_keyColumns;
    Matrix<float> m_exponentials;
    /// The probabilities after dropout.
    Matrix<Factor> m_kept;
    Matrix<float> m_capSlopes;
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
