#pragma once

#include "jobs/answer.h"
#include "jobs/placed_model.h"
#include "tokenizer/detokenizer.h"

namespace truestep {

/// Rows for a run's model to answer, tokenized and placed on a device.
class PredictionJob {
public:
    /// It blocks.
    PredictionJob(const PlacedModel& model, const std::string& files, const RunSettings& given,
                  const Prediction& options, const Home& home, const Progress& progress);
    /// For rows that are tokenized already.
    PredictionJob(const PlacedModel& model, const fs::path& cache, const Prediction& options);

    /// Those of its device, and of rows that are cut.
    std::vector<Message> notices() const;
    const Dataset& rows() const { return m_rows; }
    /// Gives `received` an answer for each row in order, the blank ones too, or with `streams` several. It blocks, and
    /// ends early without an error when it is asked to stop.
    void run(const Home& home, const std::function<void(const Answer&, std::int64_t examplesDone)>& received,
             const std::function<bool()>& stopRequested, const std::function<void(const Message&)>& noted = {}) const;
    /// All of them, or it throws.
    std::vector<Answer> answers(const Home& home, const Progress& progress) const;

private:
    Answer placed(const SkippedRow& place) const;
    Answer answer(const Predicted& predicted) const;
    Answer::FilledMasks filledMasks(const Predicted& predicted) const;
    Answer::Continuation continuation(const Predicted& predicted) const;

    Preparation m_preparation;
    std::vector<fs::path> m_files;
    Dataset m_rows;
    /// For the tasks that predict tokens.
    std::optional<Detokenizer> m_detokenizer;
};

} // namespace truestep
