#pragma once

#include "trainer/ops/cpu/rows.h"

// Attention for one head of one example, a block of queries at a time, so that memory grows with the length and
// not with its square. The backward pass recomputes the probabilities.
namespace truestep::cpu::TRUESTEP_CPU_LEVEL {

inline constexpr Index queryBlock = 32;
inline constexpr Index tileHeight = 4;

/// A view of fp32 scratch memory.
struct Matrix {
    float* data;
    Index rowStride;
    Index columnStride = 1;

    float* row(Index index) const { return data + index * rowStride; }
    Matrix from(Index index) const { return {row(index), rowStride, columnStride}; }
    Matrix transposed() const { return {data, columnStride, rowStride}; }
};

template <Index tileWidth>
[[gnu::always_inline]] inline void addTile(Matrix result, Matrix left, Matrix right, Index depth, bool adds)
{
    Floats sums[tileHeight][tileWidth]{};
    for (Index k = 0; k < depth; ++k) {
        for (Index y = 0; y < tileHeight; ++y) {
            for (Index x = 0; x < tileWidth; ++x)
                sums[y][x] += left.row(y)[k * left.columnStride] * load(right.row(k) + x * lanes);
        }
    }
    for (Index y = 0; y < tileHeight; ++y) {
        for (Index x = 0; x < tileWidth; ++x) {
            float* target = result.row(y) + x * lanes;
            store(target, adds ? load(target) + sums[y][x] : sums[y][x]);
        }
    }
}

/// [height, depth] x [depth, width]. Whole tiles are read and written, so the matrices must be padded to `lanes`.
inline void multiply(Matrix result, Matrix left, Matrix right, Index height, Index width, Index depth,
                     bool adds = false)
{
    for (Index x = 0; x < width; x += 2 * lanes) {
        const Matrix columns{right.data + x, right.rowStride};
        for (Index y = 0; y < height; y += tileHeight) {
            const Matrix tile{result.row(y) + x, result.rowStride};
            if (width - x > lanes)
                addTile<2>(tile, left.from(y), columns, depth, adds);
            else
                addTile<1>(tile, left.from(y), columns, depth, adds);
        }
    }
}

/// An extra vector a row keeps lengths such as 256 from mapping every row to the same cache set.
constexpr Index lengthStride(Index length)
{
    return roundedUp(length, lanes) + lanes;
}

inline Index attentionScratch(Index length, Index size)
{
    return lengthStride(length) * (9 * roundedUp(size, lanes) + 2 * queryBlock);
}

template <class T>
class HeadPass {
public:
    explicit HeadPass(const Head& head)
        : m_head(head), m_hidden(head.heads * head.size), m_free(head.scratch),
          m_scale(1 / __builtin_sqrtf(static_cast<float>(head.size))), m_query(inputHead(head.index)),
          m_key(inputHead(head.heads + keyHead())), m_value(inputHead(head.heads + head.keyHeads + keyHead())),
          m_keyColumns(transposedCopy(m_key)), m_probabilities(byLength(queryBlock))
    {
    }

    void forward()
    {
        const Matrix output = bySize();
        for (Index first = 0; first < m_head.length; first += queryBlock) {
            const auto [queries, keys] = computeProbabilities(first);
            for (Index y = 0; y < queries && m_head.mask.rowKeys; ++y) {
                const RowMask mask(m_head.mask, m_head.start + first + y);
                float* row = m_probabilities.row(y);
                for (Index i = 0; i < keys; i += lanes)
                    store(row + i, mask.applied(load(row + i), element(i)));
            }
            multiply(output.from(first), m_probabilities, m_value, queries, m_head.size, keys);
        }
        write(output, m_hidden, 0);
    }

    void backward()
    {
        const Matrix outer = read(m_head.gradient, m_hidden, column(0), nullptr);
        const Matrix valueColumns = transposedCopy(m_value);
        const Matrix scores = byLength(queryBlock);
        const Matrix query = bySize();
        const Matrix key = bySize();
        const Matrix value = bySize();
        for (Index first = 0; first < m_head.length; first += queryBlock) {
            const auto [queries, keys] = computeProbabilities(first);
            multiply(scores, outer.from(first), valueColumns, queries, keys, m_head.size);
            for (Index y = 0; y < queries; ++y)
                softmaxBackward(scores.row(y), m_probabilities.row(y), keys,
                                RowMask(m_head.mask, m_head.start + first + y));
            multiply(query.from(first), scores, m_key, queries, m_head.size, keys);
            multiply(key, scores.transposed(), m_query.from(first), keys, m_head.size, queries, true);
            multiply(value, m_probabilities.transposed(), outer.from(first), keys, m_head.size, queries, true);
        }
        write(query, 3 * m_hidden, 0);
        write(key, 3 * m_hidden, 1);
        write(value, 3 * m_hidden, 2);
    }

private:
    struct Block {
        Index queries;
        Index keys;
    };

    Matrix zeroed(Index height, Index stride)
    {
        const Matrix matrix{m_free, stride};
        __builtin_memset(m_free, 0, height * stride * sizeof(float));
        m_free += height * stride;
        return matrix;
    }

    Matrix bySize() { return zeroed(roundedUp(m_head.length, lanes), roundedUp(m_head.size, lanes)); }
    Matrix byLength(Index height) { return zeroed(height, lengthStride(m_head.length)); }
    Index column(Index part) const { return part * m_hidden + m_head.index * m_head.size; }
    Index element(Index key) const { return m_head.index * dropout_hash::headStride + key; }
    Index keyHead() const { return m_head.index / (m_head.heads / m_head.keyHeads); }

    Matrix inputHead(Index index)
    {
        return read(m_head.input, m_hidden + 2 * m_head.keyHeads * m_head.size, index * m_head.size, m_head.bias);
    }

    Matrix read(const void* values, Index width, Index first, const float* bias)
    {
        const Matrix matrix = bySize();
        for (Index y = 0; y < m_head.length; ++y) {
            const T* source = static_cast<const T*>(values) + (m_head.start + y) * width + first;
            forLanes({0, m_head.size}, [&](Index i, Index n) {
                store(matrix.row(y) + i, load(source + i, n) + loadOptional(bias, first + i, n));
            });
        }
        return matrix;
    }

    void write(Matrix matrix, Index width, Index part) const
    {
        for (Index y = 0; y < m_head.length; ++y) {
            T* target = static_cast<T*>(m_head.result) + (m_head.start + y) * width + column(part);
            forLanes({0, m_head.size}, [&](Index i, Index n) { store(target + i, load(matrix.row(y) + i), n); });
        }
    }

    Matrix transposedCopy(Matrix source)
    {
        const Matrix matrix = byLength(m_head.size);
        for (Index y = 0; y < m_head.length; ++y) {
            for (Index x = 0; x < m_head.size; ++x)
                matrix.row(x)[y] = source.row(y)[x];
        }
        return matrix;
    }

    /// For the block of queries at `first`. Keys that a query may not see get 0, up to a whole vector.
    Block computeProbabilities(Index first)
    {
        const Index queries = smaller(queryBlock, m_head.length - first);
        const Index keys = m_head.causal ? first + queries : m_head.length;
        multiply(m_probabilities, m_query.from(first), m_keyColumns, queries, keys, m_head.size);
        for (Index y = 0; y < queries; ++y) {
            float* row = m_probabilities.row(y);
            const Index visible = m_head.causal ? first + y + 1 : keys;
            for (Index i = 0; i < visible - m_head.window; ++i)
                row[i] = -infinity;
            Floats largestLanes = broadcast(-infinity);
            for (Index i = 0; i < keys; i += lanes) {
                store(row + i, firstLanes(load(row + i) * m_scale, visible - i, -infinity));
                largestLanes = larger(load(row + i), largestLanes);
            }
            const float largest = largestOf(largestLanes);
            Floats sums{};
            for (Index i = 0; i < keys; i += lanes) {
                store(row + i, exponential(load(row + i) - largest));
                sums += load(row + i);
            }
            const float inverse = 1 / sumOf(sums);
            for (Index i = 0; i < keys; i += lanes)
                store(row + i, load(row + i) * inverse);
        }
        return {queries, keys};
    }

    /// Turns the gradient of the kept probabilities into that of the scores, and applies dropout to `probabilities`.
    void softmaxBackward(float* gradient, float* probabilities, Index keys, const RowMask& mask) const
    {
        Floats sums{};
        for (Index i = 0; i < keys; i += lanes) {
            store(gradient + i, mask.applied(load(gradient + i) * load(probabilities + i), element(i)));
            sums += load(gradient + i);
        }
        const float sum = sumOf(sums);
        for (Index i = 0; i < keys; i += lanes) {
            store(gradient + i, (load(gradient + i) - load(probabilities + i) * sum) * m_scale);
            store(probabilities + i, mask.applied(load(probabilities + i), element(i)));
        }
    }

    Head m_head;
    Index m_hidden;
    float* m_free;
    float m_scale;
    Matrix m_query;
    Matrix m_key;
    Matrix m_value;
    Matrix m_keyColumns;
    Matrix m_probabilities;
};

template <class T>
void attend(const Head& head)
{
    HeadPass<T>(head).forward();
}

template <class T>
void attendBackward(const Head& head)
{
    HeadPass<T>(head).backward();
}

} // namespace truestep::cpu::TRUESTEP_CPU_LEVEL
