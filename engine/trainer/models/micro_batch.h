#pragma once

#include "core/random.h"
#include "core/sampler.h"
#include "trainer/ops/ops.h"

namespace truestep {

/// Examples' tokens end to end, on the device. Nothing is padded.
struct MicroBatch {
    /// [tokens] int64 each. `types` is undefined where all are 0.
    Tensor tokens;
    Tensor positions;
    Tensor types;
    /// [tokens, head size / 2] wide, for a family that rotates.
    Tensor cosines;
    Tensor sines;
    Layout layout;
    /// [tokens] int32. Undefined in evaluation, which has no dropout.
    Tensor tokenKeys;

    /// [targets] int64: the token whose output predicts a target.
    Tensor targetRows;
    /// [targets] int64; wide for a value; [targets, classes] wide for several classes.
    Tensor labels;
    /// `tokenKeys` at `targetRows`.
    Tensor targetKeys;

    /// Each sample has a target. `epochKey` turns dropout on.
    MicroBatch(std::span<const Sample> samples, Objective objective, const ModelSpec& spec,
               std::optional<RandomKey> epochKey, const at::TensorOptions& wide);

    /// Dropout at the place in the model that `site` names, for rows with these keys.
    Dropout dropout(const Tensor& keys, std::string_view site, double rate) const
    {
        return keys.defined() ? Dropout{keys, RandomKey(0).with(site).bits32(), rate} : Dropout{};
    }
};

} // namespace truestep
