// Attention as batched products around a fused softmax. The scores are not kept: the backward pass makes them again.
#include "core/memory_model.h"
#include "trainer/ops/cuda_attention.h"
#include "trainer/ops/cuda_launch.h"

#include <ATen/ops/bmm.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/empty_like.h>

namespace truestep {
namespace {

/// Neighbouring examples that are padded to one length, and go through the products together.
class PaddedExamples {
public:
    /// As many from `first` on as keep the padding small. A micro-batch is sorted by length.
    PaddedExamples(const Attention& op, std::int64_t first) : m_op(op), m_first(first)
    {
        // Less work than the launches that another group would take.
        constexpr std::int64_t freePadding = 2048;
        // Tensor cores need rows of whole 16 bytes.
        constexpr std::int64_t alignment = 8;
        const std::vector<std::int64_t>& offsets = op.layout.offsets;
        for (; end() < op.layout.examples(); ++m_count) {
            const std::int64_t length =
                std::max(m_length, divideRoundingUp(offsets[end() + 1] - offsets[end()], alignment) * alignment);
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

    /// Some of the examples' key heads, whose scores exist at one time.
    struct Slice {
        std::int64_t begin;
        std::int64_t end;

        Tensor of(const Tensor& padded) const { return padded.slice(0, begin, end); }
    };

    std::vector<Slice> slices() const
    {
        const std::int64_t all = m_count * m_op.heads.keys;
        const std::int64_t most =
            std::max<std::int64_t>(mostScoresAtOnce / (m_op.heads.group() * m_length * m_length), 1);
        const std::int64_t size = divideRoundingUp(all, divideRoundingUp(all, most));
        std::vector<Slice> result;
        for (std::int64_t begin = 0; begin < all; begin += size)
            result.push_back({begin, std::min(begin + size, all)});
        return result;
    }

    /// Views of the padded queries, keys and values. A key head's queries are stacked, so one product serves them all.
    std::vector<Tensor> split(const Tensor& heads) const
    {
        return heads.split_with_sizes({m_op.heads.group() * m_length, m_length, m_length}, 1);
    }

    /// The probabilities after dropout and, given their gradients, those of the scores.
    std::pair<Tensor, Tensor> softmax(const Slice& slice, const std::vector<Tensor>& parts,
                                      const Tensor& probabilityGradients = {}) const
    {
        const Tensor scores = wideProduct(parts[0], parts[1].mT());
        const Tensor probabilities = at::empty(scores.sizes(), parts[0].options());
        const Tensor scoreGradients = probabilityGradients.defined() ? at::empty_like(probabilities) : Tensor();
        Launch launch(probabilities, m_length);
        const std::int64_t rows = scores.size(0) * scores.size(1);
        launch.run({divideRoundingUp(rows * cuda::warpThreads, cuda::usualThreads), 1, cuda::usualThreads},
                   cuda::Softmax{.padding = padding(launch),
                                 .scores = launch.reads<float>(scores),
                                 .probabilities = launch.writes(probabilities),
                                 .probabilityGradients = launch.reads<float>(probabilityGradients),
                                 .scoreGradients = launch.writes(scoreGradients),
                                 .firstRow = slice.begin * scores.size(1),
                                 .rows = rows,
                                 .mask = launch.mask(m_op.dropout),
                                 .scale = static_cast<float>(1 / std::sqrt(m_op.heads.size)),
                                 .window = static_cast<int>(m_op.reach()),
                                 .causal = m_op.causal});
        return {probabilities, scoreGradients};
    }

private:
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
        const Tensor attended = at::empty_like(examples.split(heads)[0], at::MemoryFormat::Contiguous);
        for (const auto& slice : examples.slices()) {
            const auto parts = examples.split(slice.of(heads));
            Tensor result = slice.of(attended);
            at::bmm_out(result, examples.softmax(slice, parts).first, parts[2]);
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
        const Tensor inner = at::empty_like(heads);
        for (const auto& slice : examples.slices()) {
            const auto parts = examples.split(slice.of(heads));
            const auto [probabilities, scores] =
                examples.softmax(slice, parts, wideProduct(slice.of(outer), parts[2].mT()));
            auto gradients = examples.split(slice.of(inner));
            at::bmm_out(gradients[0], scores, parts[1]);
            at::bmm_out(gradients[1], scores.mT(), parts[0]);
            at::bmm_out(gradients[2], probabilities.mT(), slice.of(outer));
        }
        examples.unpad(result, inner);
    }
    return result;
}

} // namespace

const AttentionWay keyedAttention{FusedOp::KeyedAttention, [](const Attention&) { return true; }, keyedForward,
                                  keyedBackward};

} // namespace truestep
