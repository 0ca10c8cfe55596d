#pragma once

#include "data/tokenizer/detokenizer.h"
#include "supervisor/preparation.h"

namespace truestep {

/// Rows for a run's model to answer, tokenized and placed on a device.
class PredictionJob {
public:
    /// It blocks. Of the `given` settings it reads `encoding`, `header` and `devices`, which is one device, or `auto`
    /// for a GPU that no run holds, or else the CPU.
    PredictionJob(const RunRecord& run, const std::string& files, const Prediction& options, const RunSettings& given,
                  const Home& home, const Progress& progress);

    const Preparation& preparation() const { return m_preparation; }
    const Dataset& rows() const { return m_rows; }
    /// What `predict` prints for a row.
    Json answer(const Predicted& predicted) const;

private:
    Preparation m_preparation;
    std::vector<fs::path> m_files;
    Dataset m_rows;
    /// For the tasks that predict tokens.
    std::optional<Detokenizer> m_detokenizer;
};

} // namespace truestep
