#include "trainer/nn/operations.h"

#include <ATen/ops/zeros.h>
#include <ATen/ops/zeros_like.h>

namespace truestep {
namespace {

/// A [distances, heads] bias of the scaled scores, the same for all tokens.
class DistanceBias {
public:
    DistanceBias(const Tensor& table, const Attention& op, std::int64_t tokens)
        : m_entries(table.t().div(op.scoring.scale).contiguous().unsqueeze(1).expand({-1, tokens, -1}))
    {
    }

    void addTo(ScoreBias& bias) const { bias.ofQueries.values = m_entries; }

    /// Gives the gradients of all heads and of the table.
    Tensors backward(const Tensor& gradient, Attention op, const Ops& ops, bool trained) const
    {
        addTo(op.scoreBias);
        if (!trained)
            return {ops.attendBackward(gradient, op)};
        const Tensor byToken =
            at::zeros({m_entries.size(1), m_entries.size(0), m_entries.size(2)}, m_entries.options());
        op.scoreBias.ofQueries.gradient = byToken.transpose(0, 1);
        const Tensor ofHeads = ops.attendBackward(gradient, op);
        const Tensor sum = at::zeros_like(byToken[0]);
        ops.addRowSum({.gradient = sum.view(-1)}, byToken.flatten(1));
        return {ofHeads, sum.div_(op.scoring.scale).t().contiguous()};
    }

private:
    Tensor m_entries;
};

/// DeBERTa's terms: each query with the key of its distance to a token, and each key with the query of that distance.
/// Their tables are larger than all else that a layer keeps, so the backward pass makes them again.
class RelativeProducts {
public:
    RelativeProducts(const operation::Attend& attend, const Tensors& inputs)
        : m_heads(attend.heads), m_tokens(inputs[0]), m_distances(inputs[1])
    {
        if (attend.relative.keys >= 0)
            m_terms.push_back({&ScoreBias::ofQueries, 0, attend.relative.keys});
        if (attend.relative.queries >= 0)
            m_terms.push_back({&ScoreBias::ofKeys, m_heads.queryWidth(), attend.relative.queries});
    }

    void addTo(ScoreBias& bias, const Ops& ops) const
    {
        for (const Term& term : m_terms)
            (bias.*term.table).values = ops.multiplyBatches(headsAt(m_tokens, term.tokenColumn),
                                                            headsAt(m_distances, term.distanceColumn).mT());
    }

    /// Gives the gradients of both inputs.
    Tensors backward(const Tensor& gradient, Attention op, const Ops& ops) const
    {
        addTo(op.scoreBias, ops);
        for (const Term& term : m_terms)
            (op.scoreBias.*term.table).gradient = at::zeros_like((op.scoreBias.*term.table).values);
        const Tensor ofTokens = ops.attendBackward(gradient, op);
        const Tensor ofDistances = at::zeros_like(m_distances);
        for (const auto& [table, tokenColumn, distanceColumn] : m_terms) {
            const Tensor outer = (op.scoreBias.*table).gradient.to(m_tokens.scalar_type());
            headsAt(ofTokens, tokenColumn).add_(ops.multiplyBatches(outer, headsAt(m_distances, distanceColumn)));
            headsAt(ofDistances, distanceColumn).copy_(ops.multiplyBatches(outer.mT(), headsAt(m_tokens, tokenColumn)));
        }
        return {ofTokens, ofDistances};
    }

private:
    struct Term {
        ScoreBias::Table ScoreBias::*table;
        /// Where its two factors start.
        std::int64_t tokenColumn;
        std::int64_t distanceColumn;
    };

    /// A [heads, rows, size] view.
    Tensor headsAt(const Tensor& rows, std::int64_t column) const
    {
        return rows.narrow(1, column, m_heads.queryWidth()).unflatten(1, {m_heads.queries, -1}).transpose(0, 1);
    }

    Heads m_heads;
    Tensor m_tokens;
    Tensor m_distances;
    std::vector<Term> m_terms;
};

} // namespace

Applied perform(const operation::Rotate& rotate, const Tensors& inputs, const Call& call)
{
    const auto& [cosines, sines] = call.batch.angles[rotate.rotation];
    Rotate op{call.weights[rotate.bias],     rotate.heads, cosines, sines, call.weights[rotate.queryScale],
              call.weights[rotate.keyScale], rotate.style};
    const Tensor output = call.ops.rotate(inputs[0], op);
    return {{output},
            [&ops = call.ops, op](const Tensors& gradients) { return Tensors{ops.rotateBackward(gradients[0], op)}; }};
}

Applied perform(const operation::Attend& attend, const Tensors& inputs, const Call& call)
{
    const Ops& ops = call.ops;
    Attention op{call.weights[attend.bias],    call.batch.layout,           attend.heads, attend.scoring,
                 call.dropout(attend.dropout), {call.batch.distanceColumns}};
    if (inputs.size() == 1) {
        const Tensor output =
            call.cache ? call.cache->attend(attend.layer, inputs[0], op, ops) : ops.attend(inputs[0], op);
        return {{output},
                [&ops, op](const Tensors& gradients) { return Tensors{ops.attendBackward(gradients[0], op)}; }};
    }
    if (attend.relative.isBias()) {
        const DistanceBias bias(inputs[1], op, inputs[0].size(0));
        bias.addTo(op.scoreBias);
        const Tensor output = ops.attend(inputs[0], op);
        const bool trained = call.network.values[call.operation.inputs[1]].needsGradient;
        return {{output}, [&ops, op, bias, trained](const Tensors& gradients) {
                    return bias.backward(gradients[0], op, ops, trained);
                }};
    }
    const RelativeProducts products(attend, inputs);
    products.addTo(op.scoreBias, ops);
    const Tensor output = ops.attend(inputs[0], op);
    op.scoreBias = {call.batch.distanceColumns};
    return {{output},
            [&ops, op, products](const Tensors& gradients) { return products.backward(gradients[0], op, ops); }};
}

} // namespace truestep
