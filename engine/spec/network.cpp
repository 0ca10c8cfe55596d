#include "spec/network.h"

#include <algorithm>

namespace truestep {

std::vector<std::int64_t> WeightSpec::shape() const
{
    std::int64_t rows = 0;
    for (const Part& part : parts)
        rows += part.rows;
    return columns > 0 ? std::vector{rows, columns} : std::vector{rows};
}

std::int64_t WeightSpec::size() const
{
    return shape()[0] * std::max<std::int64_t>(columns, 1);
}

std::vector<std::int64_t> WeightSpec::storedShape(const Part& part) const
{
    if (columns == 0)
        return {part.rows};
    if (taps > 0)
        return {part.rows, columns / taps, taps};
    return transposed ? std::vector{columns, part.rows} : std::vector{part.rows, columns};
}

std::vector<ValueId> Network::stateBefore(std::int64_t unit) const
{
    return unit < std::ssize(units) ? units[unit].inputs : std::vector{logits.input};
}

int Share::stageOf(std::int64_t unit) const
{
    return layerStages[std::clamp<std::int64_t>(unit - 1, 0, std::ssize(layerStages) - 1)];
}

bool Share::holds(const WeightSpec& weight) const
{
    return stageOf(weight.unit) == stage || (weight.tied && stage == lastStage());
}

} // namespace truestep
