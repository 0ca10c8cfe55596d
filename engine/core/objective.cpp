#include "core/objective.h"

#include <nlohmann/json.hpp>

namespace truestep {

Objective objectiveOf(const RunSettings& settings)
{
    if (settings.task == task::classification)
        return settings.multiLabel ? Objective::Classes : Objective::Class;
    if (settings.task == task::regression)
        return Objective::Value;
    if (settings.task == task::tokenClassification)
        return Objective::Tag;
    return settings.task == task::maskedLm ? Objective::MaskedToken : Objective::NextToken;
}

Json labelsAsJson(Objective objective, const std::vector<std::string>& classes, std::span<const double> labels)
{
    Json list = Json::array();
    for (size_t i = 0; i < labels.size(); ++i) {
        if (objective == Objective::Value)
            list.push_back(labels[i]);
        else if (predictsTokens(objective))
            list.push_back(static_cast<std::int64_t>(labels[i]));
        else if (objective != Objective::Classes)
            list.push_back(classes.at(static_cast<size_t>(labels[i])));
        else if (labels[i] > 0)
            list.push_back(classes.at(i));
    }
    return objective == Objective::Class || objective == Objective::Value ? list[0] : list;
}

} // namespace truestep
