// Attention as batched products around a fused softmax. The scores are not kept: the backward pass makes them again.
#include "spec/memory_model.h"
#include "trainer/ops/cuda_attention.h"
#include "trainer/ops/cuda_launch.h"

#include <ATen/ops/bmm.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/empty_like.h>

namespace truestep {
namespace {

// Tensor cores need rows of whole 16 bytes.
std::int64_t alignedLength(std::int64_t length)
{
    constexpr std::int64_t alignment = 8;
    return divideRoundingUp(length, alignment) * alignment;
}

/// Neighbouring examples that are padded to one length, and go through the products together.
class PaddedExamples {
public:
    /// As many from `first` on as keep the padding small. A micro-batch is sorted by length.
    PaddedExamples(const Attention& op, std::int64_t first) : m_op(op), m_first(first)
    {
        // Less work than the launches that another group would take.
        constexpr std::int64_t freePadding = 2048;
        const std::vector<std::int64_t>& offsets = op.layout.offsets;
        for (; end() < op.layout.examples(); ++m_count) {
            const std::int64_t length = std::max(m_length, alignedLength(offsets[end() + 1] - offsets[end()]));
            if (m_count > 0 && (m_count + 1) * length > (offsets[end() + 1] - offsets[first]) * 5 / 4 + freePadding)
                break;
            m_length = length;
        }
    }

    std::int64_t end() const { return m_first + m_count; }

    /// [tokens, heads] -> [examples * key heads, members * length, size].
    Tensor padded(const Tensor& rows, const Tensor& bias = {}) const
    {
        const Heads& heads = m_op.heads;
        const std::int64_t members = rows.size(1) / heads.size / heads.keys;
        Tensor result = at::empty({m_count * heads.keys, members * m_length, heads.size}, rows.options());
        Launch launch(rows, heads.size);
        launch.run(launch.overColumns(m_count * m_length, rows.size(1)),
                   cuda::PadHeads{padding(launch), launch.reads(rows), launch.reads<float>(bias), launch.writes(result),
                                  static_cast<int>(rows.size(1))});
        return result;
    }

    void unpad(const Tensor& rows, const Tensor& heads) const
    {
        Launch launch(rows, m_op.heads.size);
        launch.run(launch.overColumns(m_count * m_length, rows.size(1)),
                   cuda::UnpadHeads{padding(launch), launch.reads(heads), launch.writes(rows),
                                    static_cast<int>(rows.size(1))});
    }

    /// The scores that exist at one time. Under a narrow window, a tile has some queries and only the keys that they
    /// see.
    std::vector<cuda::ScoreTile> tiles() const
    {
        const std::int64_t group = m_op.heads.group();
        const std::int64_t band = isBanded() ? bandQueries() : m_length;
        const std::int64_t keys = isBanded() ? bandKeys() : m_length;
        const std::int64_t all = m_count * m_op.heads.keys;
        const std::int64_t most = std::max<std::int64_t>(mostScoresAtOnce / (group * band * keys), 1);
        const std::int64_t size = divideRoundingUp(all, divideRoundingUp(all, most));
        const auto narrowed = [](auto... values) { return cuda::ScoreTile{static_cast<int>(values)...}; };
        std::vector<cuda::ScoreTile> result;
        for (std::int64_t head = 0; head < all; head += size) {
            for (std::int64_t query = 0; query < m_length; query += band) {
                const std::int64_t firstKey = std::clamp<std::int64_t>(query - margin(), 0, m_length - keys);
                result.push_back(narrowed(head * group, std::min(size, all - head) * group, query,
                                          std::min(band, m_length - query), firstKey, keys));
            }
        }
        return result;
    }

    /// Views of a tile's part of padded heads. The queries are [key heads, group, queries, size], and the keys and
    /// values [key heads, keys, size].
    Tensor queriesOf(const Tensor& padded, const cuda::ScoreTile& tile) const
    {
        return membersOf(padded, tile).narrow(1, 0, m_op.heads.group()).narrow(2, tile.firstQuery, tile.queries);
    }
    Tensor keysOf(const Tensor& padded, const cuda::ScoreTile& tile) const
    {
        return membersOf(padded, tile).select(1, -2).narrow(1, tile.firstKey, tile.keys);
    }
    Tensor valuesOf(const Tensor& padded, const cuda::ScoreTile& tile) const
    {
        return membersOf(padded, tile).select(1, -1).narrow(1, tile.firstKey, tile.keys);
    }

    /// Padded heads for `putProduct` to fill.
    Tensor resultFor(const Tensor& heads, std::int64_t members) const
    {
        const Tensor result = at::empty({heads.size(0), members * m_length, heads.size(2)}, heads.options());
        return isBanded() ? result.zero_() : result;
    }

    /// Neighbouring bands share keys, so theirs are added.
    void putProduct(const Tensor& target, const Tensor& left, const Tensor& right) const
    {
        if (isBanded()) {
            target.add_(left.bmm(right).view(target.sizes()));
        } else {
            Tensor rows = target.flatten(1, -2);
            at::bmm_out(rows, left, right);
        }
    }

    /// The probabilities after dropout and, given their gradients, those of the products. A key head's queries are
    /// stacked, so that one product serves them all.
    std::pair<Tensor, Tensor> softmax(const cuda::ScoreTile& tile, const Tensor& queries, const Tensor& keys,
                                      const Tensor& probabilityGradients = {}) const
    {
        const Tensor scores = wideProduct(queries, keys.mT());
        const Tensor probabilities = at::empty(scores.sizes(), queries.options());
        const Tensor scoreGradients = probabilityGradients.defined() ? at::empty_like(probabilities) : Tensor();
        const ScoreBias& bias = m_op.scoreBias;
        Launch launch(probabilities, tile.keys);
        const std::int64_t rows = scores.size(0) * scores.size(1);
        launch.run({divideRoundingUp(rows * cuda::warpThreads, cuda::usualThreads), 1, cuda::usualThreads},
                   cuda::Softmax{.padding = padding(launch),
                                 .tile = tile,
                                 .scores = launch.reads<float>(scores),
                                 .probabilities = launch.writes(probabilities),
                                 .probabilityGradients = launch.reads<float>(probabilityGradients),
                                 .scoreGradients = launch.writes(scoreGradients),
                                 .mask = launch.mask(m_op.dropout),
                                 .columns = bias.exists() ? launch.reads<std::int32_t>(bias.columns.ofDistance) +
                                                                m_op.layout.longest - 1
                                                          : nullptr,
                                 .ofQueries = launch.table(bias.ofQueries.values),
                                 .ofKeys = launch.table(bias.ofKeys.values),
                                 .scale = static_cast<float>(m_op.scoring.scale),
                                 .cap = static_cast<float>(m_op.scoring.cap),
                                 .window = static_cast<int>(m_op.reach()),
                                 .causal = m_op.scoring.causal});
        return {probabilities, scoreGradients};
    }

    void addBiasGradient(const cuda::ScoreTile& tile, const Tensor& scoreGradients, bool byKeys) const
    {
        const ScoreBias& bias = m_op.scoreBias;
        const Tensor& gradient = (byKeys ? bias.ofKeys : bias.ofQueries).gradient;
        if (!gradient.defined())
            return;
        Launch launch(scoreGradients, 1);
        launch.run(launch.overValues(bias.columns.count() * tile.heads * (byKeys ? tile.keys : tile.queries)),
                   cuda::SumScoreGradients{padding(launch), tile, launch.reads(scoreGradients),
                                           launch.reads<std::int32_t>(bias.columns.starts),
                                           static_cast<int>(m_op.layout.longest),
                                           static_cast<int>(bias.columns.count()), launch.table(gradient), byKeys});
    }

private:
    std::int64_t margin() const { return alignedLength(m_op.reach() - 1); }
    /// Each band takes launches of its own, so there are at most eight.
    std::int64_t bandQueries() const { return alignedLength(std::max(m_op.reach(), divideRoundingUp(m_length, 8))); }
    std::int64_t bandKeys() const { return bandQueries() + margin() * (m_op.scoring.causal ? 1 : 2); }
    bool isBanded() const { return 2 * bandKeys() <= m_length; }

    /// [key heads, members, length, size].
    Tensor membersOf(const Tensor& padded, const cuda::ScoreTile& tile) const
    {
        const std::int64_t group = m_op.heads.group();
        return padded.narrow(0, tile.firstHead / group, tile.heads / group).unflatten(1, {-1, m_length});
    }

    cuda::Padding padding(Launch& launch) const
    {
        return {launch.reads<std::int32_t>(m_op.layout.deviceOffsets) + m_first, static_cast<int>(m_count),
                static_cast<int>(m_length), headCounts(m_op.heads)};
    }

    const Attention& m_op;
    std::int64_t m_first;
    std::int64_t m_count = 0;
    std::int64_t m_length = 0;
};

std::vector<PaddedExamples> paddedGroups(const Attention& op)
{
    std::vector<PaddedExamples> groups;
    for (std::int64_t first = 0; first < op.layout.examples(); first = groups.back().end())
        groups.emplace_back(op, first);
    return groups;
}

Tensor keyedForward(const Tensor& input, Attention& op)
{
    Tensor output = at::empty({input.size(0), op.heads.queries * op.heads.size}, input.options());
    op.saved.clear();
    for (const PaddedExamples& examples : paddedGroups(op)) {
        const Tensor& heads = op.saved.emplace_back(examples.padded(input, op.bias.value));
        const Tensor attended = examples.resultFor(heads, op.heads.group());
        for (const cuda::ScoreTile& tile : examples.tiles()) {
            const Tensor queries = examples.queriesOf(heads, tile).flatten(1, 2);
            const Tensor probabilities = examples.softmax(tile, queries, examples.keysOf(heads, tile)).first;
            examples.putProduct(examples.queriesOf(attended, tile), probabilities, examples.valuesOf(heads, tile));
        }
        examples.unpad(output, attended);
    }
    return output;
}

Tensor keyedBackward(const Tensor& gradient, const Attention& op)
{
    Tensor result = at::empty({gradient.size(0), op.heads.all() * op.heads.size}, gradient.options());
    for (auto saved = op.saved.begin(); const PaddedExamples& examples : paddedGroups(op)) {
        const Tensor& heads = *saved++;
        const Tensor outer = examples.padded(gradient);
        const Tensor inner = examples.resultFor(heads, op.heads.group() + 2);
        for (const cuda::ScoreTile& tile : examples.tiles()) {
            const Tensor queries = examples.queriesOf(heads, tile).flatten(1, 2);
            const Tensor keys = examples.keysOf(heads, tile);
            const Tensor ofOutputs = examples.queriesOf(outer, tile).flatten(1, 2);
            const auto [probabilities, ofScores] =
                examples.softmax(tile, queries, keys, wideProduct(ofOutputs, examples.valuesOf(heads, tile).mT()));
            examples.putProduct(examples.queriesOf(inner, tile), ofScores, keys);
            examples.putProduct(examples.keysOf(inner, tile), ofScores.mT(), queries);
            examples.putProduct(examples.valuesOf(inner, tile), probabilities.mT(), ofOutputs);
            for (const bool byKeys : {false, true})
                examples.addBiasGradient(tile, ofScores, byKeys);
        }
        examples.unpad(result, inner);
    }
    return result;
}

} // namespace

const AttentionWay keyedAttention{FusedOp::KeyedAttention, [](const Attention&) { return true; }, keyedForward,
                                  keyedBackward};

} // namespace truestep
