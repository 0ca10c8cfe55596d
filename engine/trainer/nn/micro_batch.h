#pragma once

#include "base/random.h"
#include "contract/sampler.h"
#include "trainer/ops/ops.h"

namespace truestep {

/// What dropout's masks follow from, besides their site.
struct DropoutKeys {
    /// For a token's rows, with its example and its position.
    RandomKey epoch;
    /// For rows that the examples of a step share.
    RandomKey step;

    static DropoutKeys of(std::int64_t seed, std::int64_t epoch, std::int64_t step)
    {
        const RandomKey key = RandomKey(seed).with("dropout");
        return {key.with(epoch), key.with("step").with(step)};
    }
};

/// Examples' tokens end to end, on the device. Nothing is padded.
class MicroBatch {
public:
    /// [tokens, pairs] wide each.
    struct Angles {
        Tensor cosines;
        Tensor sines;
    };

    /// [tokens] int64 each. `types` is undefined where all are 0.
    Tensor tokens;
    Tensor positions;
    Tensor types;
    /// For each of the network's rotations.
    std::vector<Angles> angles;
    Layout layout;

    /// With a table of relative positions: its row for each of the columns, as int64.
    Tensor distanceRows;
    DistanceColumns distanceColumns;

    /// [targets] int64: the token whose output predicts a target.
    Tensor targetRows;
    /// [targets] int64; wide for a value; [targets, classes] wide for several classes.
    Tensor labels;

    /// Each sample has a target. `keys` turn dropout on.
    MicroBatch(std::span<const Sample> samples, Objective objective, const Network& network,
               const std::optional<DropoutKeys>& keys, const at::TensorOptions& wide);

    static Tensor labelsOf(std::span<const Sample> samples, Objective objective, const at::TensorOptions& wide);

    std::int64_t rowCount(RowKind rows) const;
    Dropout dropout(const DropoutSite& site, RowKind rows) const;

private:
    void addAngles(const Rotation& rotation, std::span<const Sample> samples, const at::TensorOptions& wide);
    /// Gives `distanceRows`, on the host.
    std::vector<std::int64_t> addDistances(const std::vector<std::int64_t>& rowsByDistance);

    /// [rows] int32 for each kind of rows. None in evaluation.
    std::map<RowKind, Tensor> m_dropoutKeys;
};

} // namespace truestep
