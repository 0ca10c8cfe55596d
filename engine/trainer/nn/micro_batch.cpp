#include "trainer/nn/micro_batch.h"

#include <ATen/ops/tensor.h>

namespace truestep {
namespace {

template <class Number>
Tensor uploaded(const std::vector<Number>& list, at::Device device)
{
    return upload(at::tensor(list), device);
}

void addPositions(const Sample& sample, const PositionRule& rule, std::vector<std::int64_t>& positions)
{
    std::int64_t next = rule.first() + sample.firstPosition;
    for (const std::int32_t token : sample.tokens)
        positions.push_back(rule.followPadding && token == rule.paddingToken ? token : next++);
}

} // namespace

MicroBatch::MicroBatch(std::span<const Sample> samples, Objective objective, const Network& network,
                       const std::optional<DropoutKeys>& keys, const at::TensorOptions& wide)
    : layout{.offsets = {0}}
{
    std::vector<std::int64_t> ids;
    std::vector<std::int64_t> places;
    std::vector<std::int64_t> kinds;
    std::vector<std::int32_t> tokenKeys;
    std::vector<std::int64_t> rows;
    for (const Sample& sample : samples) {
        for (const std::int32_t target : sample.targets)
            rows.push_back(std::ssize(ids) + target);
        ids.insert(ids.end(), sample.tokens.begin(), sample.tokens.end());
        addPositions(sample, network.positions, places);
        for (std::int64_t position = 0; position < std::ssize(sample.tokens); ++position) {
            kinds.push_back(sample.secondStart > 0 && position >= sample.secondStart ? 1 : 0);
            if (keys)
                tokenKeys.push_back(static_cast<std::int32_t>(keys->epoch.with(sample.row).with(position).bits32()));
        }
        layout.offsets.push_back(std::ssize(ids));
        layout.longest = std::max(layout.longest, std::ssize(sample.tokens));
    }

    const at::Device device = wide.device();
    tokens = uploaded(ids, device);
    positions = uploaded(places, device);
    if (network.tokenTypes > 1 && std::ranges::count(kinds, 1) > 0)
        types = uploaded(kinds, device);
    for (const Rotation& rotation : network.rotations)
        addAngles(rotation, samples, wide);
    layout.deviceOffsets = upload(at::tensor(layout.offsets).to(at::kInt), device);
    const std::vector<std::int64_t> tableRows = addDistances(network.rowsByDistance);

    targetRows = uploaded(rows, device);
    labels = labelsOf(samples, objective, wide);

    if (!keys)
        return;
    m_dropoutKeys[RowKind::Tokens] = uploaded(tokenKeys, device);
    m_dropoutKeys[RowKind::Targets] = m_dropoutKeys[RowKind::Tokens].index_select(0, targetRows);
    std::vector<std::int32_t> tableKeys(tableRows.size());
    std::ranges::transform(tableRows, tableKeys.begin(),
                           [&](std::int64_t row) { return static_cast<std::int32_t>(keys->step.with(row).bits32()); });
    if (!tableKeys.empty())
        m_dropoutKeys[RowKind::Distances] = uploaded(tableKeys, device);
}

Tensor MicroBatch::labelsOf(std::span<const Sample> samples, Objective objective, const at::TensorOptions& wide)
{
    std::vector<double> values;
    for (const Sample& sample : samples)
        values.insert(values.end(), sample.labels.begin(), sample.labels.end());
    const bool whole = objective != Objective::Classes && objective != Objective::Value;
    const Tensor all = upload(at::tensor(values).to(whole ? at::kLong : wide.dtype().toScalarType()), wide.device());
    return objective == Objective::Classes ? all.view({std::ssize(samples), -1}) : all;
}

void MicroBatch::addAngles(const Rotation& rotation, std::span<const Sample> samples, const at::TensorOptions& wide)
{
    Tensor frequencies = uploaded(rotation.frequencies, wide.device());
    if (!rotation.longFrequencies.empty()) {
        // By each example's own length, so that the others in its pass make no difference.
        std::vector<std::int64_t> isLong;
        for (const Sample& sample : samples)
            isLong.insert(isLong.end(), sample.tokens.size(),
                          rotation.isLong(sample.firstPosition + std::ssize(sample.tokens)) ? 1 : 0);
        frequencies = uploaded(rotation.longFrequencies, wide.device())
                          .where(uploaded(isLong, wide.device()).eq(1).unsqueeze(1), frequencies);
    }
    const Tensor turns = positions.to(at::kDouble).unsqueeze(1).mul(frequencies);
    const auto scaled = [&](const Tensor& values) {
        return (rotation.amplitude == 1 ? values : values.mul(rotation.amplitude)).to(wide);
    };
    angles.push_back({scaled(turns.cos()), scaled(turns.sin())});
}

std::vector<std::int64_t> MicroBatch::addDistances(const std::vector<std::int64_t>& rowsByDistance)
{
    std::vector<std::int64_t> rows;
    if (rowsByDistance.empty())
        return rows;
    const std::int64_t reach = std::ssize(rowsByDistance) / 2;
    std::vector<std::int32_t> ofDistance;
    std::vector<std::int32_t> starts;
    for (std::int64_t distance = 1 - layout.longest; distance < layout.longest; ++distance) {
        const std::int64_t row = rowsByDistance[reach + std::clamp(distance, -reach, reach)];
        if (rows.empty() || row != rows.back()) {
            rows.push_back(row);
            starts.push_back(static_cast<std::int32_t>(ofDistance.size()));
        }
        ofDistance.push_back(static_cast<std::int32_t>(rows.size()) - 1);
    }
    starts.push_back(static_cast<std::int32_t>(ofDistance.size()));
    distanceRows = uploaded(rows, tokens.device());
    distanceColumns = {uploaded(ofDistance, tokens.device()), uploaded(starts, tokens.device())};
    return rows;
}

std::int64_t MicroBatch::rowCount(RowKind rows) const
{
    switch (rows) {
    case RowKind::Tokens: break;
    case RowKind::Targets: return targetRows.size(0);
    case RowKind::Distances: return distanceRows.size(0);
    }
    return tokens.size(0);
}

Dropout MicroBatch::dropout(const DropoutSite& site, RowKind rows) const
{
    return m_dropoutKeys.empty() ? Dropout() : Dropout{m_dropoutKeys.at(rows), site.key, site.rate};
}

} // namespace truestep
