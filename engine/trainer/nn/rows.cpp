// The operations that move values between rows.
#include "trainer/nn/operations.h"

#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/segment_reduce.h>
#include <ATen/ops/tensor.h>

namespace truestep {
namespace {

/// [tokens * taps] int64: for each token, those around it. One past the last stands for any outside its example.
Tensor neighboursIn(const Layout& layout, std::int64_t taps, at::Device device)
{
    std::vector<std::int64_t> neighbours;
    for (std::int64_t example = 0; example < layout.examples(); ++example) {
        const std::int64_t begin = layout.offsets[example];
        const std::int64_t end = layout.offsets[example + 1];
        for (std::int64_t token = begin; token < end; ++token) {
            for (std::int64_t other = token - taps / 2; other <= token + taps / 2; ++other)
                neighbours.push_back(other >= begin && other < end ? other : layout.offsets.back());
        }
    }
    return upload(at::tensor(neighbours), device);
}

Tensor withZeroRow(const Tensor& rows)
{
    return at::constant_pad_nd(rows.flatten(1), {0, 0, 0, 1});
}

} // namespace

Applied perform(const operation::TakeTargets& /*take*/, const Tensors& inputs, const Call& call)
{
    const Tensor& rows = call.batch.targetRows;
    const auto backward = [rows, shape = inputs[0].sizes().vec()](const Tensors& gradients) {
        return Tensors{gradients[0].new_zeros(shape).index_copy_(0, rows, gradients[0])};
    };
    return {{inputs[0].index_select(0, rows)}, backward};
}

Applied perform(const operation::Average& /*average*/, const Tensors& inputs, const Call& call)
{
    const Layout& layout = call.batch.layout;
    const auto backward = [&layout](const Tensors& gradients) {
        std::vector<std::int64_t> owners;
        for (std::int64_t example = 0; example < layout.examples(); ++example)
            owners.resize(layout.offsets[example + 1], example);
        const Tensor shares = gradients[0].div(layout.deviceOffsets.diff().unsqueeze(1));
        return Tensors{shares.index_select(0, upload(at::tensor(owners), shares.device()))};
    };
    // "Unsafe" spares it a wait for the device, to check the offsets.
    return {{at::segment_reduce(inputs[0], "mean", {}, {}, layout.deviceOffsets, 0, true)}, backward};
}

Applied perform(const operation::GatherNeighbours& gather, const Tensors& inputs, const Call& call)
{
    const std::int64_t taps = gather.taps;
    const std::int64_t tokens = inputs[0].size(0);
    const Tensor neighbours = neighboursIn(call.batch.layout, taps, inputs[0].device());
    const auto backward = [=](const Tensors& gradients) {
        // A token is at one tap of its neighbour when that is at the opposite tap of it.
        const Tensor byTap = withZeroRow(gradients[0]).unflatten(1, {-1, taps});
        Tensor sum = byTap.new_zeros({tokens, byTap.size(1)});
        for (std::int64_t tap = 0; tap < taps; ++tap)
            sum.add_(byTap.select(2, tap).index_select(0, neighbours.view({tokens, taps}).select(1, taps - 1 - tap)));
        return Tensors{sum};
    };
    return {{withZeroRow(inputs[0]).index_select(0, neighbours).view({tokens, taps, -1}).mT().contiguous().flatten(1)},
            backward};
}

} // namespace truestep
