#include "trainer/ops/ops.h"

#include <ATen/Context.h>
#include <ATen/ops/_flash_attention_backward.h>
#include <ATen/ops/_flash_attention_forward.h>
#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/_scaled_dot_product_efficient_attention.h>
#include <ATen/ops/_scaled_dot_product_efficient_attention_backward.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/full.h>
#include <ATen/ops/tensor.h>

namespace truestep {

namespace {

bool usesWindow(const Attention& op)
{
    return op.window > 0 && op.window < op.layout.longest;
}

/// Takes the examples end to end. For bf16, which only GPUs that have this kernel compute in.
struct FlashAttention {
    static std::optional<std::int64_t> tokensBefore(const Attention& op)
    {
        return usesWindow(op) ? std::optional(op.window - 1) : std::nullopt;
    }

    static Tensor forward(const Tensor& input, Attention& op)
    {
        const auto parts = op.heads.split(input);
        const Layout& layout = op.layout;
        const auto [output, logSums, randomState, unused, mask] = at::_flash_attention_forward(
            parts[0], parts[1], parts[2], layout.deviceOffsets, layout.deviceOffsets, layout.longest, layout.longest,
            op.dropout.rate, op.causal, false, std::nullopt, tokensBefore(op));
        op.saved = {parts[0], parts[1], parts[2], output, logSums, randomState, unused};
        return output.flatten(1);
    }

    static Tensor backward(const Tensor& gradient, const Attention& op)
    {
        const Layout& layout = op.layout;
        const auto& saved = op.saved;
        const auto [query, key, value] = at::_flash_attention_backward(
            gradient.view_as(saved[3]), saved[0], saved[1], saved[2], saved[3], saved[4], layout.deviceOffsets,
            layout.deviceOffsets, layout.longest, layout.longest, op.dropout.rate, op.causal, saved[5], saved[6],
            std::nullopt, tokensBefore(op));
        return at::cat({query, key, value}, 1).flatten(1);
    }
};

/// The memory-efficient kernel, for fp32 and fp16 on any GPU. The examples are padded to one length for it alone.
class PaddedAttention {
public:
    explicit PaddedAttention(const Attention& op) : m_op(op), m_length((op.layout.longest + 15) / 16 * 16)
    {
        std::vector<std::int64_t> slots;
        for (std::int64_t example = 0; example < op.layout.examples(); ++example) {
            for (std::int64_t token = op.layout.offsets[example]; token < op.layout.offsets[example + 1]; ++token)
                slots.push_back(example * m_length + token - op.layout.offsets[example]);
        }
        m_slots = at::tensor(slots).to(op.layout.deviceOffsets.device(), true);
    }

    Tensor forward(const Tensor& input, std::vector<Tensor>& saved) const
    {
        saved.clear();
        for (const Tensor& part : m_op.heads.split(input))
            saved.push_back(padded(saved.empty() ? part : part.repeat_interleave(m_op.heads.group(), 1)));
        const Tensor mask = maskLike(input);
        const auto [output, logSums, seed, offset] = at::_scaled_dot_product_efficient_attention(
            saved[0], saved[1], saved[2], mask.defined() ? std::optional(mask) : std::nullopt, true, m_op.dropout.rate,
            m_op.causal);
        saved.insert(saved.end(), {mask, output, logSums, seed, offset});
        return unpadded(output);
    }

    /// With a key and a value for each query.
    Tensor backward(const Tensor& gradient) const
    {
        const auto& saved = m_op.saved;
        const auto [query, key, value, unused] = at::_scaled_dot_product_efficient_attention_backward(
            padded(gradient.unflatten(1, {m_op.heads.queries, -1})), saved[0], saved[1], saved[2], saved[3], saved[4],
            saved[5], saved[6], saved[7], m_op.dropout.rate, {true, true, true, false}, m_op.causal);
        return at::cat({unpadded(query), unpadded(key), unpadded(value)}, 1);
    }

private:
    /// [tokens, heads, size] -> [examples, heads, length, size].
    Tensor padded(const Tensor& rows) const
    {
        return rows.new_zeros({m_op.layout.examples() * m_length, rows.size(1), rows.size(2)})
            .index_copy_(0, m_slots, rows)
            .unflatten(0, {-1, m_length})
            .transpose(1, 2);
    }

    Tensor unpadded(const Tensor& heads) const
    {
        return heads.transpose(1, 2).flatten(0, 1).index_select(0, m_slots).flatten(1);
    }

    /// Added to the scores. A causal model never looks ahead to the padding, so it may need none.
    Tensor maskLike(const Tensor& values) const
    {
        if (m_op.causal && !usesWindow(m_op))
            return {};
        const Tensor positions = at::arange(m_length, m_slots.options());
        const Tensor hidden = m_op.causal ? positions.unsqueeze(1).sub(positions).ge(m_op.window)
                                          : positions.ge(m_op.layout.deviceOffsets.diff().view({-1, 1, 1, 1}));
        return values.new_zeros(hidden.sizes())
            .masked_fill_(hidden, -std::numeric_limits<double>::infinity())
            .expand({m_op.layout.examples(), m_op.heads.queries, m_length, m_length});
    }

    const Attention& m_op;
    std::int64_t m_length;
    /// Where each token stands among the padded ones.
    Tensor m_slots;
};

/// Composed of LibTorch's own CUDA operators.
class CudaOps : public Ops {
public:
    Tensor attend(const Tensor& input, Attention& op) const override
    {
        if (!fusedKernelsTake(op))
            return Ops::attend(input, op);
        if (op.dropout.rate > 0) {
            // A layer that is computed again must draw the same mask.
            at::Generator generator = at::globalContext().defaultGenerator(input.device());
            generator.set_current_seed(op.dropout.batchKey ^ op.dropout.site);
        }
        const Tensor biased = op.bias.value.defined() ? input.add(op.bias.value.to(input.scalar_type())) : input;
        return input.scalar_type() == at::kBFloat16 ? FlashAttention::forward(biased, op)
                                                    : PaddedAttention(op).forward(biased, op.saved);
    }

    Tensor attendBackward(const Tensor& gradient, const Attention& op) const override
    {
        if (!fusedKernelsTake(op))
            return Ops::attendBackward(gradient, op);
        Tensor result = gradient.scalar_type() == at::kBFloat16
                            ? FlashAttention::backward(gradient, op)
                            : sumGroups(PaddedAttention(op).backward(gradient), op.heads);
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
    static bool fusedKernelsTake(const Attention& op) { return op.heads.size % 8 == 0 && op.heads.size <= 192; }
};

} // namespace

std::unique_ptr<Ops> makeCudaOps()
{
    return std::make_unique<CudaOps>();
}

} // namespace truestep
