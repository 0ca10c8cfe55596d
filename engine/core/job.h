#pragma once

#include "core/plan.h"

namespace truestep {

/// All that a worker needs to train. Every rank reads the same file.
struct Job {
    /// Resolved: `devices`, `precision` and `max_length` are never `auto`.
    RunSettings settings;
    fs::path modelFolder;
    fs::path trainCache;
    /// Empty when the evaluation examples are held out of `trainCache`.
    fs::path evalCache;
    /// Receives `modelFolderName` and `predictionsFileName`; the ranks also meet here.
    fs::path outputFolder;
    std::int64_t tokenBudget = 0;

    static constexpr const char* modelFolderName = "model";
    static constexpr const char* predictionsFileName = "eval_predictions.jsonl";

    DataSplit openData() const { return truestep::openData(trainCache, evalCache, settings.evalFraction); }
    Placement placement() const;

    void save(const fs::path& path) const;
    /// Relative paths start at the file's folder, so that a prepared job can be moved.
    static Job load(const fs::path& path);
};

} // namespace truestep
