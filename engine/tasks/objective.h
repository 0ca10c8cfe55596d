#pragma once

#include "base/json.h"

#include <span>
#include <string>
#include <vector>

namespace truestep {

/// What a target is. Tasks that differ only in how their rows are written share one.
enum class Objective : std::uint8_t { Class, Classes, Value, Tag, MaskedToken, NextToken };

/// How an objective is scored, and what other tools call it.
struct ObjectiveInfo {
    /// By their names in `metricCatalog`.
    std::vector<std::string> metrics;
    /// The figure to show beside the loss.
    const char* headline;
    /// The Hub's `pipeline_tag`.
    const char* pipeline;
    /// PEFT's `task_type` and transformers' `problem_type`. Null where there is none.
    const char* peftTask = nullptr;
    const char* problemType = nullptr;
};

ObjectiveInfo infoOf(Objective objective);

constexpr bool predictsTokens(Objective objective)
{
    return objective == Objective::MaskedToken || objective == Objective::NextToken;
}

constexpr bool hasClasses(Objective objective)
{
    return !predictsTokens(objective) && objective != Objective::Value;
}

/// An example has one target, and not one for each of some tokens.
constexpr bool labelsWholeTexts(Objective objective)
{
    return objective == Objective::Class || objective == Objective::Classes || objective == Objective::Value;
}

/// One example's labels or predictions as people read them: a class, classes, a number, tags or token ids.
Json labelsAsJson(Objective objective, const std::vector<std::string>& classes, std::span<const double> labels);

} // namespace truestep
