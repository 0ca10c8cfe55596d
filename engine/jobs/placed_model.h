#pragma once

#include "data/prepare.h"
#include "jobs/preparation.h"
#include "runlog/run_weights.h"

namespace truestep {

/// None if the task has none.
std::vector<std::string> classesOfWeights(const RunRecord& run, const fs::path& weights);
/// The settings and folders that load these weights of the run. With none, the model as it was before its first step.
Job jobOnWeights(const RunRecord& run, const fs::path& weights, const Home& home, const Progress& progress);

/// A run's model, placed on one device for work that trains nothing.
class PlacedModel {
public:
    /// It blocks. `device` is one device, or `auto` for a GPU that no run holds, or else the CPU. If `untrained`, the
    /// model is as it was before its first step.
    PlacedModel(const WeightsInUse& model, bool untrained, const std::string& device, const Home& home,
                const Progress& progress);

    /// To tokenize files as the run did. Of the `given` settings it reads those that tell how a file is laid out.
    DataRequest requestFor(const std::vector<fs::path>& files, const RunSettings& given) const;
    /// Names each column that was read in place of the run's. Throws where another is as likely to be meant. It blocks.
    static std::vector<Message> checkColumns(const DataRequest& request, const DataFacts& facts);
    Preparation plan(const fs::path& cache, const Job::Work& work) const;
    /// Empty if the model has none.
    std::optional<fs::path> tokenizerFile() const;

private:
    Job m_loading;
    Devices m_devices;
    /// An adapter's folder has the tokenizer and the chat template that it was trained with.
    fs::path m_described;
    std::vector<std::string> m_classes;
    bool m_tagsSpaces = false;
    std::vector<Message> m_notices;
};

} // namespace truestep
