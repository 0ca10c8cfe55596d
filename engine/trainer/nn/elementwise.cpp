// The operations that take each row on its own.
#include "trainer/nn/operations.h"

#include <ATen/ops/zeros_like.h>

namespace truestep {

Applied perform(const operation::AddBias& add, const Tensors& inputs, const Call& call)
{
    const Weight bias = call.weights[add.bias];
    const auto backward = [&ops = call.ops, bias](const Tensors& gradients) {
        ops.addRowSum(bias, gradients[0]);
        return gradients;
    };
    return {{inputs[0].add_(bias.value)}, backward};
}

Applied perform(const operation::Convert& /*convert*/, const Tensors& inputs, const Call& call)
{
    return {{inputs[0].to(call.typeOfOutput())},
            [type = inputs[0].scalar_type()](const Tensors& gradients) { return Tensors{gradients[0].to(type)}; }};
}

Applied perform(const operation::Drop& drop, const Tensors& inputs, const Call& call)
{
    const auto dropped = [&ops = call.ops, dropout = call.dropout(drop.site)](const Tensors& values) {
        return Tensors{ops.dropout(values[0], dropout)};
    };
    return {dropped(inputs), dropped};
}

Applied perform(const operation::Activate& activate, const Tensors& inputs, const Call& call)
{
    const Activate op{call.weights[activate.bias], activate.kind, activate.gated};
    const auto backward = [&ops = call.ops, op, input = inputs[0]](const Tensors& gradients) {
        return Tensors{ops.activateBackward(gradients[0], input, op)};
    };
    return {{call.ops.activate(inputs[0], op)}, backward};
}

Applied perform(const operation::AddNorm& norm, const Tensors& inputs, const Call& call)
{
    AddNorm op{.branchBias = call.weights[norm.branchBias],
               .dropout = call.dropout(norm.branchDropout),
               .scale = call.weights[norm.scale],
               .shift = call.weights[norm.shift],
               .style = norm.style,
               .normsResidual = norm.normsResidual,
               .narrowType = call.typeOfOutput(1)};
    const Stream stream = call.ops.addNorm(inputs[0], inputs.size() > 1 ? inputs[1] : Tensor(), op);
    const auto backward = [&ops = call.ops, op](const Tensors& gradients) {
        const Tensor normed = gradients[1].defined() ? gradients[1] : at::zeros_like(op.sum, op.narrowType);
        const auto [residual, branch] = ops.addNormBackward({gradients[0], normed}, op);
        return op.hasBranch ? Tensors{residual, branch} : Tensors{residual};
    };
    return {{stream.residual, stream.normed}, backward};
}

} // namespace truestep
