#include "trainer/models/micro_batch.h"

#include <ATen/ops/tensor.h>

namespace truestep {

namespace {

void addPositions(const Sample& sample, const ModelSpec& spec, std::vector<std::int64_t>& positions)
{
    std::int64_t next = spec.firstPosition() + sample.firstPosition;
    for (const std::int32_t token : sample.tokens)
        positions.push_back(spec.family->positionsFollowPadding && token == spec.paddingToken ? token : next++);
}

} // namespace

MicroBatch::MicroBatch(std::span<const Sample> samples, Objective objective, const ModelSpec& spec,
                       std::optional<RandomKey> epochKey, const at::TensorOptions& wide)
    : layout{.offsets = {0}}
{
    std::vector<std::int64_t> ids;
    std::vector<std::int64_t> places;
    std::vector<std::int64_t> kinds;
    std::vector<std::int32_t> keys;
    std::vector<std::int64_t> rows;
    std::vector<double> values;
    for (const Sample& sample : samples) {
        for (const std::int32_t target : sample.targets)
            rows.push_back(std::ssize(ids) + target);
        values.insert(values.end(), sample.labels.begin(), sample.labels.end());
        ids.insert(ids.end(), sample.tokens.begin(), sample.tokens.end());
        addPositions(sample, spec, places);
        for (std::int64_t position = 0; position < std::ssize(sample.tokens); ++position) {
            kinds.push_back(sample.secondStart > 0 && position >= sample.secondStart ? 1 : 0);
            if (epochKey)
                keys.push_back(static_cast<std::int32_t>(epochKey->with(sample.row).with(position).bits32()));
        }
        layout.offsets.push_back(std::ssize(ids));
        layout.longest = std::max(layout.longest, std::ssize(sample.tokens));
    }

    const auto onHost = [](const auto& list) { return at::tensor(at::makeArrayRef(list)); };
    const auto onDevice = [&](const auto& list) { return upload(onHost(list), wide.device()); };
    tokens = onDevice(ids);
    positions = onDevice(places);
    if (spec.tokenTypes > 1 && std::ranges::count(kinds, 1) > 0)
        types = onDevice(kinds);
    if (spec.family->rotates()) {
        const Tensor angles = positions.to(at::kDouble).outer(onDevice(spec.rotaryFrequencies));
        cosines = angles.cos().to(wide);
        sines = angles.sin().to(wide);
    }
    layout.deviceOffsets = upload(onHost(layout.offsets).to(at::kInt), wide.device());
    targetRows = onDevice(rows);
    const bool whole = objective != Objective::Classes && objective != Objective::Value;
    labels = upload(onHost(values).to(whole ? at::kLong : wide.dtype().toScalarType()), wide.device());
    if (objective == Objective::Classes)
        labels = labels.view({std::ssize(rows), -1});
    if (epochKey) {
        tokenKeys = onDevice(keys);
        targetKeys = tokenKeys.index_select(0, targetRows);
    }
}

} // namespace truestep
