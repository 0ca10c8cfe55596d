#pragma once

#include "base/progress.h"
#include "runlog/run_log.h"

namespace truestep {

struct ModelExport {
    /// The weights of the run's best evaluation. Else its last.
    bool best = false;
    /// Leaves a LoRA run's adapter apart from its base. Else they are merged.
    bool adapter = false;
};

struct ExportedModel {
    std::int64_t step = 0;
    /// Between the logits of the run's weights and those of the new folder, loaded afresh.
    double largestDifference = 0;
    /// The path that an adapter names as its base, if that is a folder.
    std::string baseFolder;
};

/// Writes a Hugging Face folder where there is none or an empty one, whole and checked or not at all. `cardOf` gives
/// its README.md for a step. It blocks.
ExportedModel exportModel(const RunLog& log, RunId id, const ModelExport& options, const fs::path& folder,
                          const std::function<std::string(std::int64_t)>& cardOf, const Progress& progress);

} // namespace truestep
