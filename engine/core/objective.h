#pragma once

#include "core/settings.h"

#include <span>

namespace truestep {

/// What a target is. Tasks that differ only in how their rows are written share one.
enum class Objective : std::uint8_t { Class, Classes, Value, Tag, MaskedToken, NextToken };

Objective objectiveOf(const RunSettings& settings);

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
