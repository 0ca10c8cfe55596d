#pragma once

#include "contract/checkpoint.h"
#include "trainer/model_writer.h"
#include "trainer/weights/optimizer.h"

#include <chrono>

namespace truestep {

/// Saves and restores a run's progress. It removes nothing: the engine knows what other runs still need.
/// Every rank makes each call; only rank 0 touches a file.
class Checkpointer {
public:
    Checkpointer(const Job& job, const TaskModel& model, const Optimizer& optimizer, const ModelWriter& writer,
                 const Group& group, const WorkerHooks& hooks);

    /// Loads the job's checkpoint, if it has one.
    void restore(TrainerState& state);
    /// Complete or not at all. It does nothing if this state is saved.
    void save(const TrainerState& state);
    /// The weights alone.
    void saveAsBest(std::int64_t step);
    /// Saves the state, and then the run's model.
    void finish(const TrainerState& state, bool complete);

    /// By this rank's clock, so the ranks must agree on what follows.
    bool overdue() const;

private:
    using Clock = std::chrono::steady_clock;

    std::array<std::pair<std::string, Plane>, 2> moments() const;
    WeightSet bestAt(std::int64_t step) const;
    /// Before a folder of weights is written, should it exist.
    void vacate(const WeightSet& weights) const;
    void writeMoments(const fs::path& folder) const;

    const Job& m_job;
    const TaskModel& m_model;
    const Optimizer& m_optimizer;
    const ModelWriter& m_writer;
    const Group& m_group;
    const WorkerHooks& m_hooks;
    std::string m_savedState;
    Clock::time_point m_savedAt = Clock::now();
    fs::path m_savedFolder;
    /// The last that this worker wrote.
    std::optional<WeightSet> m_best;
};

} // namespace truestep
