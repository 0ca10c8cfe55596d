#include "trainer/nn/operations.h"

#include <ATen/ops/arange.h>

namespace truestep {
namespace {

/// Sums in a fixed order on every device, which `index_add_` on a GPU does not. The `padding` row gets nothing.
void addToRows(const Weight& table, const Tensor& indices, const Tensor& rows, std::int64_t padding)
{
    const Tensor kept = padding < 0 ? rows : rows.masked_fill(indices.eq(padding).unsqueeze(1), 0);
    if (rows.is_cpu())
        table.gradient.index_add_(0, indices, kept);
    else
        table.gradient.index_put_({std::optional(indices)}, kept, true);
}

void addTypeGradients(const Weight& table, const Tensor& gradient, const Call& call)
{
    const Tensor& types = call.batch.types;
    if (!types.defined()) {
        table.gradient[0].add_(gradient.sum(0));
        return;
    }
    // A GPU would add the many rows of one type one after the other.
    const Tensor hasType = at::arange(table.value.size(0), types.options()).unsqueeze(1).eq(types);
    call.ops.addProduct(table.gradient, hasType.to(gradient.scalar_type()), gradient);
}

} // namespace

Applied perform(const operation::Embed& embed, const Tensors& /*inputs*/, const Call& call)
{
    const MicroBatch& batch = call.batch;
    const Tensor sum = call.weights[embed.tokens].value.index_select(0, batch.tokens).to(call.typeOfOutput());
    if (embed.scale != 1)
        sum.mul_(embed.scale);
    if (const Tensor table = call.weights[embed.types].value; table.defined())
        sum.add_(batch.types.defined() ? table.index_select(0, batch.types) : table[0]);
    if (const Tensor table = call.weights[embed.positions].value; table.defined())
        sum.add_(table.index_select(0, batch.positions));

    const auto backward = [embed, call](const Tensors& gradients) {
        const Tensor& gradient = gradients[0];
        const PositionRule& rule = call.network.positions;
        addToRows(call.weights[embed.tokens], call.batch.tokens,
                  embed.scale == 1 ? gradient : gradient.mul(embed.scale), rule.paddingToken);
        if (embed.positions != noId)
            addToRows(call.weights[embed.positions], call.batch.positions, gradient, rule.first() - 1);
        if (embed.types != noId)
            addTypeGradients(call.weights[embed.types], gradient, call);
        return Tensors();
    };
    return {{sum}, backward};
}

Applied perform(const operation::EmbedDistances& embed, const Tensors& /*inputs*/, const Call& call)
{
    const Weight table = call.weights[embed.table];
    const Tensor& rows = call.batch.distanceRows;
    const auto backward = [table, rows](const Tensors& gradients) {
        addToRows(table, rows, gradients[0], -1);
        return Tensors();
    };
    return {{table.value.index_select(0, rows)}, backward};
}

} // namespace truestep
