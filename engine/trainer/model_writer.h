#pragma once

#include "contract/model_companions.h"
#include "contract/weight_set.h"
#include "trainer/hooks.h"
#include "trainer/task_model.h"
#include "trainer/weights/held_weights.h"
#include "trainer/weights/whole_weights.h"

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
    /// As a sealed set, whole or not at all.
    void save(const WeightSet& target, bool merged) const;
    /// Into a folder that is there.
    void write(const fs::path& folder, bool merged) const;

    /// Rank 0 only. Makes a saved set the run's model, with its adapter merged in if the settings say so.
    void publish(const WeightSet& source, const fs::path& folder) const;
    bool merges() const { return m_merges; }
    /// Tells the engine that a long save is still under way.
    Progress heartbeat() const;

    static Busy saving() { return {Message::tr("Saving")}; }

private:
    void collect(const NamedVisitor& visit) const;
    /// `appendOwn` appends the weights of the network. Those of any models beside it follow.
    void writeWeights(const fs::path& folder, const std::function<void(SafetensorsWriter&)>& appendOwn) const;
    /// In an adapter.
    std::string nameInPeft(const std::string& name) const;
    Json targetModules() const;
    std::string commonName(const std::string& name) const { return commonWeightName(name, *m_model.spec().family); }
    void writeAdapter(const fs::path& folder, const NamedTensors& trained) const;
    /// `trained` has common names.
    void writeMerged(const fs::path& folder, const NamedTensors& trained) const;
    void writeCompanions(const fs::path& folder, const char* configName) const;

    const Job& m_job;
    const TaskModel& m_model;
    const Group& m_group;
    const WorkerHooks& m_hooks;
    bool m_merges;
    /// These two are taken at the start, since the base model's folder may change. Only where it writes.
    std::optional<ModelCompanions> m_companions;
    std::optional<HeldWeights> m_base;
};

} // namespace truestep
