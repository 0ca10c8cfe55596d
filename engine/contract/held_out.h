#pragma once

#include "contract/data_split.h"

namespace truestep {

/// A flag for each example of a whole file. The examples that one row gave stay together. The choice leaves the seed
/// out, so that runs on one file are measured on the same rows.
std::vector<bool> heldOutExamples(const Dataset& whole, const RunSettings& settings, const Progress& progress);

} // namespace truestep
