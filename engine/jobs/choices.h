#pragma once

#include "spec/model_spec.h"

// The rules behind `auto`. They read the model and the data, and never the devices, so the result is the same on any
// split. docs/defaults.md has the measurements that they rest on.
namespace truestep {

/// What the rules read of the training examples.
struct DataShape {
    std::int64_t examples = 0;
    std::vector<std::string> classes;
    bool imbalanced = false;
};

/// Sets each setting but the task that is still `auto`, and says what it took and why.
std::vector<Chosen> chooseSettings(RunSettings& settings, const ModelSpec& spec, const DataShape& data);

/// For a pretrained model.
double usualEpochs(Objective objective, std::int64_t examples);

} // namespace truestep
