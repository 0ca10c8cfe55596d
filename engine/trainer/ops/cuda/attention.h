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

/// One query's scores, of which a warp's threads take the packs in turn. Keys count from the tile's first.
template <int n>
class ScoreRow {
public:
    ScoreRow(const Softmax& op, Index row)
        : m_op(op), m_start(row * op.tile.keys),
          m_position(op.tile.firstQuery + static_cast<int>(row % op.tile.queries))
    {
        const Padding& padding = op.padding;
        const int head = op.tile.firstHead + static_cast<int>(row / op.tile.queries);
        const std::int32_t* offsets = padding.offsets + head / padding.heads.queries;
        const int length = offsets[1] - offsets[0];
        m_head = head % padding.heads.queries;
        m_firstToken = offsets[0];
        // A row of padding sees nothing, and borrows a token that is there.
        m_token = m_firstToken;
        if (m_position >= length)
            return;
        m_token += m_position;
        const int end = m_position + (op.causal ? 1 : op.window);
        m_begin = (m_position >= op.window ? m_position - op.window + 1 : 0) - op.tile.firstKey;
        m_end = (end < length ? end : length) - op.tile.firstKey;
    }

    Index start() const { return m_start; }
    Index token() const { return m_token; }
    std::uint32_t element(int key) const { return m_head * dropout_hash::headStride + m_op.tile.firstKey + key; }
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
        const Pack<n> products = load<n>(m_op.scores, m_start + key);
        return packOf<n>([&](int i) { return sees(key + i) ? scoreOf(products.at[i], key + i).value : lowest; });
    }

    /// Of the scores, with respect to the products.
    Pack<n> slopes(int key) const
    {
        const Pack<n> products = load<n>(m_op.scores, m_start + key);
        return packOf<n>(
            [&](int i) { return sees(key + i) ? scoreOf(products.at[i], key + i).slope * m_op.scale : 0; });
    }

    Pack<n> weights(int key, float largest) const
    {
        const Pack<n> shifted = scores(key) - largest;
        return packOf<n>([&](int i) { return exponential(shifted.at[i]); });
    }

private:
    bool sees(int key) const { return key >= m_begin && key < m_end; }

    Activated<float> scoreOf(float product, int key) const
    {
        const int position = m_op.tile.firstKey + key;
        if (m_op.ofQueries.entries)
            product += entriesOf(m_op.ofQueries, m_head, m_token)[m_op.columns[position - m_position]];
        if (m_op.ofKeys.entries)
            product += entriesOf(m_op.ofKeys, m_head, m_firstToken + position)[m_op.columns[position - m_position]];
        return capped(product * m_op.scale, m_op.cap);
    }

    const Softmax& m_op;
    Index m_start;
    int m_position;
    int m_head;
    Index m_firstToken;
    Index m_token;
    int m_begin = 0;
    int m_end = 0;
};

template <class T, int n>
void run(const Softmax& op)
{
    const Index number = threadInGrid() / warpThreads;
    if (number >= Index{op.tile.heads} * op.tile.queries)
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

    for (int key = threadInBlock() % warpThreads * n; key < op.tile.keys; key += warpThreads * n) {
        Pack<n> dropped{};
        Pack<n> gradients{};
        if (row.seesAnyOf(key)) {
            const Pack<n> probabilities = row.weights(key, largest) * inverseSum;
            dropped = mask.applied(probabilities, row.element(key));
            if (op.scoreGradients)
                gradients = probabilities * (outer(key) - projection) * row.slopes(key);
        }
        store<T>(op.probabilities, row.start() + key, dropped);
        if (op.scoreGradients)
            store<T>(op.scoreGradients, row.start() + key, gradients);
    }
}

template <class T, int n>
void run(const SumScoreGradients& op)
{
    const ScoreTile& tile = op.tile;
    // The entry's token is a key or a query, and its sum runs over the other kind.
    const int owners = op.byKeys ? tile.keys : tile.queries;
    const int others = op.byKeys ? tile.queries : tile.keys;
    const auto column = static_cast<int>(threadInGrid() % op.columns);
    const auto owner = static_cast<int>(threadInGrid() / op.columns % owners);
    const Index headInTile = threadInGrid() / op.columns / owners;
    if (headInTile >= tile.heads)
        return;
    const Index head = tile.firstHead + headInTile;
    const std::int32_t* offsets = op.padding.offsets + head / op.padding.heads.queries;
    const int position = owner + (op.byKeys ? tile.firstKey : tile.firstQuery);
    if (position >= offsets[1] - offsets[0])
        return;

    const int nearest = op.starts[column] - (op.longest - 1);
    const int count = op.starts[column + 1] - op.starts[column];
    const int first =
        op.byKeys ? position - (nearest + count - 1) - tile.firstQuery : position + nearest - tile.firstKey;
    float sum = 0;
    for (int other = first > 0 ? first : 0; other < first + count && other < others; ++other) {
        const Index row = headInTile * tile.queries + (op.byKeys ? other : owner);
        sum += load<1, T>(op.scoreGradients, row * tile.keys + (op.byKeys ? owner : other)).at[0];
    }
    entriesOf(op.gradient, head % op.padding.heads.queries, offsets[0] + position)[column] += sum;
}

} // namespace truestep::cuda
