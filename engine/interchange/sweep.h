#pragma once

#include "settings/settings.h"

namespace truestep {

struct SweptRun {
    /// Without a sweep.
    RunSettings settings;
    /// What tells it from the others, to end its name: " learning_rate=1e-4 seed=2".
    std::string suffix;
};

/// A run for each combination, each checked. The last key changes fastest. Without a sweep, the run itself.
std::vector<SweptRun> expandSweep(const RunSettings& settings);

} // namespace truestep
