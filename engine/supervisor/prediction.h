#pragma once

#include "data/tokenizer/detokenizer.h"
#include "supervisor/preparation.h"

namespace truestep {

/// A file of rows for a run's model to answer, tokenized and placed on a device.
class PredictionJob {
public:
    /// It blocks. `devices` is one device, or `auto` for a GPU that no run holds, or else the CPU.
    PredictionJob(const RunRecord& run, const fs::path& file, const Prediction& options, const std::string& devices,
                  const Home& home, const Progress& progress);

    const Preparation& preparation() const { return m_preparation; }
    const Dataset& rows() const { return m_rows; }
    /// What `predict` prints for a row.
    Json answer(const Predicted& predicted) const;

private:
    Preparation m_preparation;
    Dataset m_rows;
    /// For the tasks that predict tokens.
    std::optional<Detokenizer> m_detokenizer;
};

} // namespace truestep
