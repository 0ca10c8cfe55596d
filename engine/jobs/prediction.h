#pragma once

#include "jobs/answer.h"
#include "jobs/preparation.h"
#include "runlog/run_weights.h"
#include "tokenizer/detokenizer.h"

namespace truestep {

/// None if the task has none.
std::vector<std::string> classesOfWeights(const RunRecord& run, const fs::path& weights);
/// The settings and folders that load these weights of the run. With none, the model as it was before its first step.
Job jobOnWeights(const RunRecord& run, const fs::path& weights, const Home& home, const Progress& progress);

/// Rows for a run's model to answer, tokenized and placed on a device.
class PredictionJob {
public:
    /// It blocks. Of the `given` settings it reads `encoding`, `header` and `devices`, which is one device, or `auto`
    /// for a GPU that no run holds, or else the CPU. If `untrained`, the model is as it was before its first step.
    PredictionJob(const WeightsInUse& model, bool untrained, const std::string& files, const Prediction& options,
                  const RunSettings& given, const Home& home, const Progress& progress);

    const Preparation& preparation() const { return m_preparation; }
    const Dataset& rows() const { return m_rows; }
    Answer answer(const Predicted& predicted) const;

private:
    Answer::FilledMasks filledMasks(const Predicted& predicted) const;
    Answer::Continuation continuation(const Predicted& predicted) const;

    Preparation m_preparation;
    std::vector<fs::path> m_files;
    Dataset m_rows;
    /// For the tasks that predict tokens.
    std::optional<Detokenizer> m_detokenizer;
};

/// Joins the answers to the windows of a long document, which come in order.
class WindowJoiner {
public:
    explicit WindowJoiner(const Dataset& rows) : m_rows(rows) {}

    /// The answer to the whole row, once its last window is in.
    std::optional<Predicted> add(const Predicted& window);

private:
    const Dataset& m_rows;
    Predicted m_joined;
};

} // namespace truestep
