#pragma once

#include "contract/weight_set.h"
#include "runlog/run_log.h"

namespace truestep {

enum class WhichWeights : std::uint8_t {
    /// The run's model: its best with `load_best_model_at_end`, and otherwise its last.
    Model,
    Last,
    Best
};

/// Every set of weights that a run has on disk. Whatever shows, loads, exports or removes weights asks here.
class RunWeights {
public:
    RunWeights(const RunRecord& run, const Home& home);

    /// Those of the step that is meant, which all hold the same weights. The one to prefer comes first.
    std::vector<WeightSet> copiesOf(WhichWeights which) const;
    std::optional<WeightSet> find(WhichWeights which) const;
    std::vector<WeightSet> atStep(std::int64_t step) const;

    /// The folders model/ and last_model/.
    const std::vector<WeightSet>& published() const { return m_published; }
    // These two have the newest first.
    const std::vector<WeightSet>& best() const { return m_best; }
    const std::vector<WeightSet>& checkpoints() const { return m_checkpoints; }
    /// By the log. 0 if nothing has been evaluated.
    std::int64_t bestStep() const { return m_bestStep; }

private:
    std::vector<WeightSet> all() const;
    std::int64_t stepOfUnsealed(const fs::path& folder, const RunRecord& run) const;

    std::int64_t m_bestStep;
    std::int64_t m_loggedSteps;
    bool m_modelIsBest;
    bool m_active;
    std::vector<WeightSet> m_best;
    std::vector<WeightSet> m_checkpoints;
    std::vector<WeightSet> m_published;
};

/// The record, with the folder and the step of the model that would answer now. Its files may have been moved or
/// changed since the run ended.
RunRecord withPresentModel(RunRecord run, const Home& home);
/// Throws for a path in a folder of weights, all of which Truestep replaces or removes as it sees fit.
void requireOutsideWeights(const fs::path& path, const Home& home);

/// Weights that have been checked, and that are not pruned while this lives.
struct WeightsInUse {
    RunRecord run;
    WeightSet set;
    FileLock lease;
};

/// Throws if the run has no such weights, or if they are damaged. It never takes those of another step. It blocks.
WeightsInUse useWeights(const RunLog& log, RunId id, WhichWeights which, const Progress& progress);

} // namespace truestep
