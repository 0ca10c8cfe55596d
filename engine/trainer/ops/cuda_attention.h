#pragma once

#include "trainer/ops/fused_op.h"
#include "trainer/ops/ops.h"

namespace truestep {

/// One way to compute `Ops::attend` and `Ops::attendBackward` on a GPU. It leaves the bias's gradient to its caller.
struct AttentionWay {
    FusedOp name;
    bool (*takes)(const Attention& op);
    Tensor (*forward)(const Tensor& input, Attention& op);
    Tensor (*backward)(const Tensor& gradient, const Attention& op);
};

/// LibTorch's two fused kernels, which take the examples end to end. They would draw dropout masks of their own.
extern const AttentionWay flashAttention;
extern const AttentionWay efficientAttention;
/// Batched products around a softmax with keyed dropout. It takes everything.
extern const AttentionWay keyedAttention;

bool kernelsAttendCached(const Heads& heads);
void rememberOnGpu(const Tensor& input, const Attention& op, const Cached& cached);
Tensor attendCachedOnGpu(const Tensor& input, const Attention& op, const Cached& cached);

} // namespace truestep
