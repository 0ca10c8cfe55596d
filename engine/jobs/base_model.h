#pragma once

#include "hub/model_source.h"
#include "runlog/origin.h"

namespace truestep {

/// Notes the hashes of the model that a run starts from, and later insists on them.
void holdBaseModel(Origin& origin, const RunSettings& settings, const fs::path& folder, const Progress& progress);

/// Writes into an exported adapter which weights it needs. `obtainStartingModel` insists on them.
void recordBaseOfAdapter(const fs::path& adapter, const fs::path& base, const Progress& progress);

struct BaseModel {
    fs::path folder;
    /// For `Job::modelStamp`.
    std::string stamp;
};

/// The model that the run started from. Throws if it is gone or has changed. It blocks.
BaseModel baseModelOf(const RunRecord& run, const Home& home, const Progress& progress);

/// The folder for a `model` setting. The adapter of a run in this home gets the base that it was trained on. It blocks.
fs::path obtainStartingModel(const std::string& model, ModelParts parts, const Home& home, const Progress& progress);

} // namespace truestep
