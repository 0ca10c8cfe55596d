#pragma once

#include "core/model_spec.h"
#include "core/objective.h"
#include "core/plan.h"

namespace truestep {

/// How a step is spread over ranks and passes. It never changes a result.
struct Placement {
    /// The ranks that each hold the whole model and take a part of the examples.
    int replicas = 1;
    /// The ranks that each hold some layers and see every example. This or `replicas` is 1.
    int stages = 1;
    std::optional<std::int64_t> microBatchSize;
    /// The most tokens in a micro-batch when it has no size. One example always fits.
    std::int64_t tokenBudget = 0;

    /// `settings.devices` are those of each of the `processes` that a launcher started.
    static Placement of(const RunSettings& settings, std::int64_t processes = 1, std::int64_t tokenBudget = 0);

    int ranks() const { return replicas * stages; }
    /// The micro-batches of each replica, with about as many tokens for each.
    std::vector<std::vector<ExampleList>> split(const Dataset& data, ExampleList examples) const;
    /// The stage of each layer. Stages get about as many weights each, and at least one layer.
    std::vector<int> layerStages(const ModelSpec& spec, Objective objective) const;
};

} // namespace truestep
