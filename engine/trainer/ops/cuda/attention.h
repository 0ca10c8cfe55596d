#pragma once

#include "trainer/ops/cuda/threads.h"

// What lies before, between and after the batched products of attention.
namespace truestep::cuda {

/// Calls `body(token, index)` for this thread's pack in each padded row: its token, or -1 in the padding, and its
/// index among the padded heads.
template <class Body>
void forPaddedRows(const Padding& padding, int width, int column, const Body& body)
{
    if (column >= width)
        return;
    const HeadCounts& heads = padding.heads;
    const int group = heads.queries / heads.keys;
    const int members = width / heads.size / heads.keys;
    const int head = column / heads.size;
    const int afterQueries = head - heads.queries;
    const int keyHead = afterQueries < 0 ? head / group : afterQueries % heads.keys;
    const int member = afterQueries < 0 ? head % group : group + afterQueries / heads.keys;
    for (auto row = static_cast<int>(blockIdx.y); row < padding.examples * padding.length;
         row += static_cast<int>(gridDim.y)) {
        const int example = row / padding.length;
        const int position = row % padding.length;
        const int token = padding.offsets[example] + position;
        const Index paddedHead = (Index{example} * heads.keys + keyHead) * members + member;
        body(token < padding.offsets[example + 1] ? token : -1,
             (paddedHead * padding.length + position) * heads.size + column % heads.size);
    }
}

template <class T, int n>
void run(const PadHeads& op)
{
    const int column = ownColumn<n>();
    forPaddedRows(op.padding, op.width, column, [&](Index token, Index index) {
        Pack<n> values{};
        if (token >= 0)
            values = load<n, T>(op.rows, token * op.width + column) + loadOptional<n>(op.bias, column);
        store<T>(op.padded, index, values);
    });
}

template <class T, int n>
void run(const UnpadHeads& op)
{
    const int column = ownColumn<n>();
    forPaddedRows(op.padding, op.width, column, [&](Index token, Index index) {
        if (token >= 0)
            store<T>(op.rows, token * op.width + column, load<n, T>(op.padded, index));
    });
}

/// One query's scores, of which a warp's threads take the packs in turn.
template <int n>
class ScoreRow {
public:
    ScoreRow(const Softmax& op, Index row) : m_op(op), m_start(row * op.padding.length)
    {
        const Padding& padding = op.padding;
        const auto position = static_cast<int>((op.firstRow + row) % padding.length);
        const auto head = static_cast<int>((op.firstRow + row) / padding.length);
        const std::int32_t* offsets = padding.offsets + head / padding.heads.queries;
        const int length = offsets[1] - offsets[0];
        m_firstElement = head % padding.heads.queries * dropout_hash::headStride;
        // A row of padding sees nothing, and borrows a token that is there.
        m_token = offsets[0] + (position < length ? position : 0);
        m_begin = op.causal && position >= op.window && position < length ? position - op.window + 1 : 0;
        m_end = position >= length ? 0 : op.causal ? position + 1 : length;
    }

    Index start() const { return m_start; }
    Index token() const { return m_token; }
    std::uint32_t element(int key) const { return m_firstElement + key; }
    bool seesAnyOf(int key) const { return key + n > m_begin && key < m_end; }

    /// Calls `body(key)` for this thread's packs that the query sees any of.
    template <class Body>
    void forSeenPacks(const Body& body) const
    {
        for (int key = (m_begin / n + threadInBlock() % warpThreads) * n; key < m_end; key += warpThreads * n)
            body(key);
    }

    Pack<n> scores(int key) const
    {
        const Pack<n> scaled = load<n>(m_op.scores, m_start + key) * m_op.scale;
        return packOf<n>([&](int i) { return key + i >= m_begin && key + i < m_end ? scaled.at[i] : lowest; });
    }

    Pack<n> weights(int key, float largest) const
    {
        const Pack<n> shifted = scores(key) - largest;
        return packOf<n>([&](int i) { return exponential(shifted.at[i]); });
    }

private:
    const Softmax& m_op;
    Index m_start;
    Index m_token;
    std::uint32_t m_firstElement;
    int m_begin;
    int m_end;
};

template <class T, int n>
void run(const Softmax& op)
{
    const Padding& padding = op.padding;
    const Index number = threadInGrid() / warpThreads;
    if (number >= op.rows)
        return;
    const ScoreRow<n> row(op, number);
    const RowMask mask(op.mask, row.token());
    const auto outer = [&](int key) {
        return mask.applied(load<n>(op.probabilityGradients, row.start() + key), row.element(key));
    };

    float largest = lowest;
    row.forSeenPacks([&](int key) { largest = fmaxf(largest, largestOf(row.scores(key))); });
    largest = overTeam(largest, Largest());
    float sum = 0;
    float projection = 0;
    row.forSeenPacks([&](int key) {
        const Pack<n> weights = row.weights(key, largest);
        sum += sumOf(weights);
        if (op.scoreGradients)
            projection += sumOf(weights * outer(key));
    });
    const float inverseSum = 1 / overTeam(sum, Sum());
    if (op.scoreGradients)
        projection = overTeam(projection, Sum()) * inverseSum;

    for (int key = threadInBlock() % warpThreads * n; key < padding.length; key += warpThreads * n) {
        Pack<n> dropped{};
        Pack<n> gradients{};
        if (row.seesAnyOf(key)) {
            const Pack<n> probabilities = row.weights(key, largest) * inverseSum;
            dropped = mask.applied(probabilities, row.element(key));
            if (op.scoreGradients)
                gradients = probabilities * (outer(key) - projection) * op.scale;
        }
        store<T>(op.probabilities, row.start() + key, dropped);
        if (op.scoreGradients)
            store<T>(op.scoreGradients, row.start() + key, gradients);
    }
}

} // namespace truestep::cuda
