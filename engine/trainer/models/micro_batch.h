#pragma once

#include "core/plan.h"
#include "core/random.h"
#include "trainer/ops/ops.h"

namespace truestep {

/// Examples' tokens end to end, on the device. Nothing is padded.
struct MicroBatch {
    /// [tokens] int64 each.
    Tensor tokens;
    Tensor positions;
    Layout layout;
    /// [tokens] int32. Undefined in evaluation, which has no dropout.
    Tensor tokenKeys;

    /// [targets] int64 each: the token whose output predicts a target, the target's label, and its example.
    Tensor targetRows;
    Tensor labels;
    Tensor targetExamples;
    /// `tokenKeys` at `targetRows`.
    Tensor targetKeys;

    /// Dropout at the place in the model that `site` names, for rows with these keys.
    static Dropout dropout(const Tensor& keys, std::string_view site, double rate)
    {
        return keys.defined() ? Dropout{keys, RandomKey(0).with(site).bits32(), rate} : Dropout{};
    }
};

struct Target {
    std::int64_t position;
    std::int64_t label;
};

using TargetFinder = std::function<std::vector<Target>(const Example&)>;

/// Leaves out the examples that have no targets, and gives nothing if that is all of them. `epochKey` turns
/// dropout on.
std::optional<MicroBatch> makeMicroBatch(const Dataset& data, const ExampleList& examples,
                                         const TargetFinder& targetsOf, std::optional<RandomKey> epochKey,
                                         at::Device device);

} // namespace truestep
