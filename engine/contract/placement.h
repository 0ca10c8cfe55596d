#pragma once

#include "contract/plan.h"
#include "spec/memory_model.h"

namespace truestep {

/// How a step is spread over ranks and passes. It never changes a result.
struct Placement : Ranks {
    std::optional<std::int64_t> microBatchSize;
    /// The most tokens in a micro-batch when it has no size. One example always fits.
    std::int64_t tokenBudget = 0;

    /// `settings.devices` are those of each of the `processes` that a launcher started.
    static Placement of(const RunSettings& settings, std::int64_t processes = 1, std::int64_t tokenBudget = 0);

    /// The micro-batches of each replica, with about as many tokens for each.
    std::vector<std::vector<ExampleList>> split(const Dataset& data, ExampleList examples) const;
};

} // namespace truestep
