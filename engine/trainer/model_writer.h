#pragma once

#include "core/model_companions.h"
#include "trainer/hooks.h"
#include "trainer/tasks/task_model.h"
#include "trainer/whole_weights.h"

namespace truestep {

/// The weights have left the range of numbers, or keep leading to steps that do.
struct Diverged : std::exception {};

/// Saves a Hugging Face folder, or a PEFT adapter, whatever the placement.
class ModelWriter {
public:
    /// `facts` are those of the training data.
    ModelWriter(const Job& job, const TaskModel& model, const Group& group, const WorkerHooks& hooks,
                const DataFacts& facts);

    // Every rank calls these, while the gradients are zero. Rank 0 writes. Weights that are not finite are refused.
    /// Whole or not at all.
    void save(const fs::path& folder) const;
    /// Into a folder that is there.
    void write(const fs::path& folder, bool merged) const;

    static Busy saving() { return {Message::tr("Saving")}; }

private:
    void collect(const NamedVisitor& visit) const;
    SafetensorsWriter openWeights(const fs::path& folder) const;
    void writeAdapter(const fs::path& folder, const NamedTensors& trained) const;
    void writeMerged(const fs::path& folder, const NamedTensors& trained) const;
    void writeCompanions(const fs::path& folder, const char* configName) const;

    const Job& m_job;
    const TaskModel& m_model;
    const Group& m_group;
    const WorkerHooks& m_hooks;
    /// Only where it writes.
    std::optional<ModelCompanions> m_companions;
};

} // namespace truestep
