#include "trainer/nn/operations.h"

#include <ATen/ops/zeros_like.h>

namespace truestep {
namespace {

/// Adapters that read the same values.
struct AdapterGroup {
    Adapters adapters;
    Dropout dropout;
};

/// One for all, unless each has a mask of its own, as in PEFT.
std::vector<AdapterGroup> adapterGroups(const operation::Project& project, const Call& call)
{
    std::vector<AdapterGroup> groups;
    const Weight down = call.weights[project.down];
    for (std::int64_t firstRow = 0; const auto& [firstOutput, upId, site] : project.adapters) {
        const Weight up = call.weights[upId];
        if (const Dropout dropout = call.dropout(site); dropout.rate > 0) {
            const auto own = [&](const Tensor& all) { return all.narrow(0, firstRow, up.value.size(1)); };
            groups.push_back({{.down = {own(down.value), own(down.gradient)}, .scale = project.adapterScale}, dropout});
        } else if (groups.empty()) {
            groups.push_back({{.down = down, .scale = project.adapterScale}});
        }
        groups.back().adapters.ups.push_back({up, firstOutput});
        firstRow += up.value.size(1);
    }
    return groups;
}

} // namespace

Applied perform(const operation::Project& project, const Tensors& inputs, const Call& call)
{
    const Ops& ops = call.ops;
    const Weight matrix = call.weights[project.matrix];
    const Tensor output = ops.multiply(inputs[0], matrix.value.t());
    std::vector<AdapterGroup> groups = adapterGroups(project, call);
    for (AdapterGroup& group : groups)
        ops.adapt(output, ops.dropout(inputs[0], group.dropout), group.adapters);

    const Tensor input = matrix.gradient.defined() || !groups.empty() ? inputs[0] : Tensor();
    const auto backward = [&ops, matrix, input, groups](const Tensors& gradients) {
        if (matrix.gradient.defined())
            ops.addProduct(matrix.gradient, gradients[0].t(), input);
        const Tensor ofInput = ops.multiply(gradients[0], matrix.value);
        for (const auto& [adapters, dropout] : groups) {
            const Tensor ofDropped = dropout.rate > 0 ? at::zeros_like(ofInput) : ofInput;
            ops.adaptBackward(ofDropped, gradients[0], ops.dropout(input, dropout), adapters);
            if (dropout.rate > 0)
                ofInput.add_(ops.dropout(ofDropped, dropout));
        }
        return Tensors{ofInput};
    };
    return {{output}, backward};
}

} // namespace truestep
