#include "trainer/models/micro_batch.h"

#include <ATen/ops/tensor.h>

namespace truestep {

std::optional<MicroBatch> makeMicroBatch(const Dataset& data, const ExampleList& examples,
                                         const TargetFinder& targetsOf, std::optional<RandomKey> epochKey,
                                         at::Device device)
{
    std::vector<std::int64_t> tokens;
    std::vector<std::int64_t> positions;
    std::vector<std::int32_t> keys;
    std::vector<std::int64_t> rows;
    std::vector<std::int64_t> labels;
    std::vector<std::int64_t> owners;
    Layout layout{.offsets = {0}};
    for (const std::int64_t index : examples) {
        const Example example = data[index];
        if (example.targets == 0)
            continue;
        for (const Target& target : targetsOf(example)) {
            rows.push_back(std::ssize(tokens) + target.position);
            labels.push_back(target.label);
            owners.push_back(index);
        }
        for (std::int64_t position = 0; position < std::ssize(example.tokens); ++position) {
            tokens.push_back(example.tokens[position]);
            positions.push_back(position);
            if (epochKey)
                keys.push_back(static_cast<std::int32_t>(epochKey->with(data.rows[index]).with(position).bits32()));
        }
        layout.offsets.push_back(std::ssize(tokens));
        layout.longest = std::max(layout.longest, std::ssize(example.tokens));
    }
    if (rows.empty())
        return {};

    const auto onDevice = [&](const auto& values) { return at::tensor(at::makeArrayRef(values)).to(device, true); };
    layout.deviceOffsets = onDevice(layout.offsets).to(at::kInt);
    MicroBatch batch{.tokens = onDevice(tokens),
                     .positions = onDevice(positions),
                     .layout = layout,
                     .targetRows = onDevice(rows),
                     .labels = onDevice(labels),
                     .targetExamples = onDevice(owners)};
    if (epochKey) {
        batch.tokenKeys = onDevice(keys);
        batch.targetKeys = batch.tokenKeys.index_select(0, batch.targetRows);
    }
    return batch;
}

} // namespace truestep
