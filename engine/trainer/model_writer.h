#pragma once

#include "trainer/parallel/group.h"
#include "trainer/tasks/task_model.h"

namespace truestep {

/// Saves a Hugging Face folder, or a PEFT adapter, whatever the placement.
class ModelWriter {
public:
    /// Generation with the saved model also stops at the `endTokens`.
    ModelWriter(const Job& job, const TaskModel& model, const Group& group, TokenIds endTokens);

    /// Every rank calls it, while no gradient is needed. Rank 0 writes the folder, whole or not at all.
    void save(const fs::path& folder) const;

private:
    using Visitor = std::function<void(const std::string& name, const Tensor& values)>;

    /// Brings rank 0 the trained weights, unrounded, one at a time and in the order of their declaration.
    void collect(const Visitor& visit) const;
    SafetensorsWriter openWeights(const fs::path& folder) const;
    void writeAdapter(const fs::path& folder, const NamedTensors& trained) const;
    void writeMerged(const fs::path& folder, const NamedTensors& trained) const;
    void writeCompanions(const fs::path& folder, const char* configName) const;

    const Job& m_job;
    const TaskModel& m_model;
    const Group& m_group;
    TokenIds m_endTokens;
};

} // namespace truestep
