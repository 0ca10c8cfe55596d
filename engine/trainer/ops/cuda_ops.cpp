#include "trainer/ops/ops.h"

#include <ATen/Context.h>
#include <ATen/ops/_flash_attention_backward.h>
#include <ATen/ops/_flash_attention_forward.h>
#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/full.h>

namespace truestep {
namespace {

/// Composed of LibTorch's own CUDA operators.
class CudaOps : public Ops {
public:
    Tensor attend(const Tensor& input, Attention& op) const override
    {
        if (!flashHandles(input, op))
            return Ops::attend(input, op);
        if (op.dropout.rate > 0) {
            // A layer that is computed again must draw the same mask.
            at::Generator generator = at::globalContext().defaultGenerator(input.device());
            generator.set_current_seed(op.dropout.batchKey ^ op.dropout.site);
        }
        const Heads& heads = op.heads;
        const Tensor biased = op.bias.value.defined() ? input.add(op.bias.value.to(input.scalar_type())) : input;
        const auto parts =
            biased.view({-1, heads.all(), heads.size}).split_with_sizes({heads.queries, heads.keys, heads.keys}, 1);
        const Layout& layout = op.layout;
        const auto [output, logSums, randomState, unused, mask] = at::_flash_attention_forward(
            parts[0], parts[1], parts[2], layout.deviceOffsets, layout.deviceOffsets, layout.longest, layout.longest,
            op.dropout.rate, op.causal, false, std::nullopt, tokensBefore(op));
        op.saved = {parts[0], parts[1], parts[2], output, logSums, randomState, unused};
        return output.reshape({input.size(0), -1});
    }

    Tensor attendBackward(const Tensor& gradient, const Attention& op) const override
    {
        if (!flashHandles(gradient, op))
            return Ops::attendBackward(gradient, op);
        const Layout& layout = op.layout;
        const auto& saved = op.saved;
        const auto [query, key, value] = at::_flash_attention_backward(
            gradient.view_as(saved[3]), saved[0], saved[1], saved[2], saved[3], saved[4], layout.deviceOffsets,
            layout.deviceOffsets, layout.longest, layout.longest, op.dropout.rate, op.causal, saved[5], saved[6],
            std::nullopt, tokensBefore(op));
        Tensor result = at::cat({query, key, value}, 1).flatten(1);
        addRowSum(op.bias, result);
        return result;
    }

    void adamW(const AdamState& state, const AdamStep& step) const override
    {
        const auto scalar = [&](double value) { return at::full({}, value, state.master.options()); };
        // The kernel divides gradients by its scale.
        at::_fused_adamw_({state.master}, {state.gradient}, {state.mean}, {state.variance}, {},
                          {scalar(static_cast<double>(step.update))}, step.learningRate, step.beta1, step.beta2,
                          step.weightDecay, step.epsilon, false, false, scalar(1 / step.clip));
        finishUpdate(state);
    }

private:
    static bool flashHandles(const Tensor& values, const Attention& op)
    {
        return values.scalar_type() == at::kBFloat16 && op.heads.size % 8 == 0 && op.heads.size <= 192;
    }

    static std::optional<std::int64_t> tokensBefore(const Attention& op)
    {
        return op.window > 0 && op.window < op.layout.longest ? std::optional(op.window - 1) : std::nullopt;
    }
};

} // namespace

std::unique_ptr<Ops> makeCudaOps()
{
    return std::make_unique<CudaOps>();
}

} // namespace truestep
