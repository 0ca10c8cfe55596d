// Attention through LibTorch's fused kernels.
#include "trainer/ops/cuda_attention.h"

#include <ATen/Context.h>
#include <ATen/ops/_efficient_attention_backward.h>
#include <ATen/ops/_efficient_attention_forward.h>
#include <ATen/ops/_flash_attention_backward.h>
#include <ATen/ops/_flash_attention_forward.h>
#include <ATen/ops/add.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/empty_like.h>

namespace truestep {
namespace {

/// Without it both backward kernels sum the queries' gradients in whatever order their blocks finish, and a resumed run
/// would not repeat its bits. It is not left on, since it slows other operators.
class FixedOrderOfSums {
public:
    FixedOrderOfSums()
    {
        at::globalContext().setDeterministicFillUninitializedMemory(false);
        at::globalContext().setDeterministicAlgorithms(true, false);
    }
    ~FixedOrderOfSums() { at::globalContext().setDeterministicAlgorithms(false, false); }
    FixedOrderOfSums(const FixedOrderOfSums&) = delete;
    FixedOrderOfSums& operator=(const FixedOrderOfSums&) = delete;
};

/// The queries, keys and values, as views of one tensor.
std::vector<Tensor> biasedHeads(const Tensor& input, const Attention& op)
{
    if (!op.bias.value.defined())
        return splitHeads(input, op.heads);
    Tensor biased = at::empty_like(input);
    return splitHeads(at::add_out(biased, input, op.bias.value), op.heads);
}

bool isWindowed(const Attention& op)
{
    return op.reach() < op.layout.longest;
}

bool isPlain(const Attention& op)
{
    return op.dropout.rate == 0 && op.scoring.cap == 0 && !op.scoreBias.exists() && op.heads.size % 8 == 0;
}

bool flashTakes(const Attention& op)
{
    // Only some cards have the backward kernel for the sizes between these.
    return isPlain(op) && (op.heads.size <= 192 || op.heads.size == 256);
}

std::optional<std::int64_t> flashTokensBefore(const Attention& op)
{
    return isWindowed(op) ? std::optional(op.reach() - 1) : std::nullopt;
}

std::optional<std::int64_t> flashTokensAfter(const Attention& op)
{
    return op.scoring.causal ? std::nullopt : flashTokensBefore(op);
}

/// A length of 1 would select its path for decoding, which lays its sums out otherwise than the backward pass expects.
std::int64_t flashLength(const Attention& op)
{
    return std::max<std::int64_t>(op.layout.longest, 2);
}

Tensor flashForward(const Tensor& input, Attention& op)
{
    const auto parts = biasedHeads(input, op);
    const Tensor& offsets = op.layout.deviceOffsets;
    const auto [output, logSums, randomState, unused, mask] = at::_flash_attention_forward(
        parts[0], parts[1], parts[2], offsets, offsets, flashLength(op), flashLength(op), 0, op.scoring.causal, false,
        op.scoring.scale, flashTokensBefore(op), flashTokensAfter(op));
    op.saved = {parts[0], parts[1], parts[2], output, logSums, randomState, unused};
    return output.flatten(1);
}

Tensor flashBackward(const Tensor& gradient, const Attention& op)
{
    const FixedOrderOfSums fixedOrder;
    const Tensor& offsets = op.layout.deviceOffsets;
    const auto& saved = op.saved;
    const auto [query, key, value] = at::_flash_attention_backward(
        gradient.view_as(saved[3]), saved[0], saved[1], saved[2], saved[3], saved[4], offsets, offsets, flashLength(op),
        flashLength(op), 0, op.scoring.causal, saved[5], saved[6], op.scoring.scale, flashTokensBefore(op),
        flashTokensAfter(op));
    return at::cat({query, key, value}, 1).flatten(1);
}

bool efficientTakes(const Attention& op)
{
    return isPlain(op) && !isWindowed(op);
}

std::int64_t efficientMaskType(const Attention& op)
{
    constexpr std::int64_t causalFromTopLeft = 1;
    return op.scoring.causal ? causalFromTopLeft : 0;
}

/// [1, tokens, query heads, size] each: it needs a key and a value for each query.
std::array<Tensor, 3> efficientOperands(std::span<const Tensor> parts, const Heads& heads)
{
    const auto repeated = [&](const Tensor& part) {
        return (heads.group() == 1 ? part : part.repeat_interleave(heads.group(), 1)).unsqueeze(0);
    };
    return {parts[0].unsqueeze(0), repeated(parts[1]), repeated(parts[2])};
}

Tensor efficientForward(const Tensor& input, Attention& op)
{
    op.saved = biasedHeads(input, op);
    const auto [query, key, value] = efficientOperands(op.saved, op.heads);
    const Layout& layout = op.layout;
    const auto [output, logSums, seed, offset, longestQuery, longestKey] = at::_efficient_attention_forward(
        query, key, value, std::nullopt, layout.deviceOffsets, layout.deviceOffsets, layout.longest, layout.longest, 0,
        efficientMaskType(op), true, op.scoring.scale);
    op.saved.insert(op.saved.end(), {output, logSums, seed, offset});
    return output[0].flatten(1);
}

Tensor efficientBackward(const Tensor& gradient, const Attention& op)
{
    const FixedOrderOfSums fixedOrder;
    const auto [query, key, value] = efficientOperands(op.saved, op.heads);
    const Layout& layout = op.layout;
    const auto& saved = op.saved;
    const auto [queryGradient, keyGradient, valueGradient, unused] = at::_efficient_attention_backward(
        gradient.view_as(saved[3]), query, key, value, std::nullopt, saved[3], layout.deviceOffsets,
        layout.deviceOffsets, layout.longest, layout.longest, saved[4], 0, saved[5], saved[6], efficientMaskType(op),
        false, op.scoring.scale);
    const auto summed = [&](const Tensor& each) {
        return op.heads.group() == 1 ? each[0] : each[0].unflatten(1, {op.heads.keys, -1}).sum(2);
    };
    return at::cat({queryGradient[0], summed(keyGradient), summed(valueGradient)}, 1).flatten(1);
}

} // namespace

const AttentionWay flashAttention{FusedOp::FlashAttention, flashTakes, flashForward, flashBackward};
const AttentionWay efficientAttention{FusedOp::EfficientAttention, efficientTakes, efficientForward, efficientBackward};

} // namespace truestep
