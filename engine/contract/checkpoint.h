#pragma once

#include "contract/weight_set.h"

#include <limits>

namespace truestep {

/// All of a run's progress that is not a tensor. The rest of it follows from the step.
struct TrainerState {
    std::int64_t step = 0;
    /// False while the evaluation of that step is still to come.
    bool evaluated = false;
    /// The steps that changed the weights.
    std::int64_t updates = 0;
    std::int64_t nonFiniteInARow = 0;
    double lossScale = 1;
    std::int64_t stepsSinceOverflow = 0;

    /// Of the deciding metric, turned so that higher is better. `score` is this step's.
    static constexpr double noScore = std::numeric_limits<double>::lowest();
    double score = noScore;
    double bestScore = noScore;
    std::int64_t bestStep = 0;
    std::int64_t evaluationsWithoutGain = 0;

    std::string text() const;
    static TrainerState fromText(std::string_view text);
};

/// A folder that holds a model or an adapter as it is saved at the end, the optimizer's moments, and a manifest with
/// the state and each file's checksum. Nothing in it depends on the placement.
struct Checkpoint {
    static constexpr const char* manifestName = "checkpoint.json";
    static constexpr const char* optimizerName = "optimizer.safetensors";

    fs::path folder;
    std::int64_t step = 0;

    static fs::path folderOf(const fs::path& runFolder) { return runFolder / "checkpoints"; }
    static Checkpoint of(const fs::path& runFolder, std::int64_t step);
    /// The newest first.
    static std::vector<Checkpoint> allOf(const fs::path& runFolder);
    /// Adds the manifest to a folder that has all its other files.
    static void seal(const fs::path& folder, const TrainerState& state, const Progress& progress);

    WeightSet weights() const { return {folder, step}; }

    // Both throw for a checkpoint of a newer release.
    /// Nothing if the manifest is damaged.
    std::optional<TrainerState> state() const;
    /// The name of a file that is not as it was written, or nothing. It reads all of them.
    std::optional<std::string> damage(const Progress& progress) const;
};

} // namespace truestep
