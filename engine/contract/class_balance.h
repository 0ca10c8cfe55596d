#pragma once

#include "contract/data_split.h"

namespace truestep {

/// The targets of each class. None if the task has no classes.
std::vector<std::int64_t> countClasses(const Dataset& data, const Progress& progress = {});
/// Whether one class is so common that accuracy says little: it has four in five of the targets, or ten times as many
/// as the middle one of the others.
bool isImbalanced(std::vector<std::int64_t> counts);
/// What `class_weights` gives each class. Empty for `none`. Throws for a list that does not fit the data.
std::vector<double> classWeightsOf(const RunSettings& settings, const Dataset& data);

} // namespace truestep
