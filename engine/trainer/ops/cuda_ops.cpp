#include "trainer/ops/ops.h"

#include <ATen/ops/_flash_attention_backward.h>
#include <ATen/ops/_flash_attention_forward.h>
#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/full.h>
#include <ATen/ops/stack.h>

namespace truestep {
namespace {

/// Composed of LibTorch's own CUDA operators.
class CudaOps : public Ops {
public:
    Tensor attend(const Tensor& input, Attention& op) const override
    {
        if (!flashHandles(input, input.size(1) / 3 / op.heads))
            return Ops::attend(input, op);
        const auto parts =
            input.add(op.bias.value.to(input.scalar_type())).view({input.size(0), 3, op.heads, -1}).unbind(1);
        const Layout& layout = op.layout;
        const auto [output, logSums, randomState, unused, mask] =
            at::_flash_attention_forward(parts[0], parts[1], parts[2], layout.deviceOffsets, layout.deviceOffsets,
                                         layout.longest, layout.longest, op.dropout.rate, op.causal, false);
        op.saved = {parts[0], parts[1], parts[2], output, logSums, randomState, unused};
        return output.reshape({input.size(0), -1});
    }

    Tensor attendBackward(const Tensor& gradient, const Attention& op) const override
    {
        if (!flashHandles(gradient, gradient.size(1) / op.heads))
            return Ops::attendBackward(gradient, op);
        const Layout& layout = op.layout;
        const auto& saved = op.saved;
        const auto [query, key, value] = at::_flash_attention_backward(
            gradient.view_as(saved[3]), saved[0], saved[1], saved[2], saved[3], saved[4], layout.deviceOffsets,
            layout.deviceOffsets, layout.longest, layout.longest, op.dropout.rate, op.causal, saved[5], saved[6]);
        Tensor result = at::stack({query, key, value}, 1).view({gradient.size(0), -1});
        op.bias.gradient.add_(result.sum(0, false, at::kFloat));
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
    static bool flashHandles(const Tensor& values, std::int64_t headSize)
    {
        return values.scalar_type() == at::kBFloat16 && headSize % 8 == 0 && headSize <= 192;
    }
};

} // namespace

std::unique_ptr<Ops> makeCudaOps()
{
    return std::make_unique<CudaOps>();
}

} // namespace truestep
