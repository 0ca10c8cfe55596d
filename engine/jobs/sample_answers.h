#pragma once

#include "jobs/placed_model.h"

namespace truestep {

/// An evaluation prompt, with what the model generates for it before and after training.
struct SampleAnswer {
    /// As a spreadsheet shows it, or else its line.
    std::int64_t row = 0;
    /// In the run's evaluation examples.
    std::int64_t example = 0;
    std::string reference;
    std::string before;
    std::string after;
};

/// The F1 of the longest common subsequence of words, as `rouge_score` gives it for English. Words of any script count,
/// and each Chinese or Japanese character is one.
double rougeL(const std::string& reference, const std::string& answer);

struct AnswerScores {
    double exactMatch = 0;
    double rougeL = 0;
};

/// Means over the samples.
AnswerScores scoreAnswers(const std::vector<SampleAnswer>& samples, std::string SampleAnswer::*answer);

// Both block.
/// Answers `eval_generations` prompts, and keeps them in the run's folder. Gives their scores, for the log.
std::vector<MetricRecord> generateSampleAnswers(const WeightsInUse& model, const Job& training, const Home& home,
                                                const Progress& progress);
/// None unless they are of the weights that are the run's model now.
std::vector<SampleAnswer> sampleAnswersOf(const RunRecord& run, const Home& home);

} // namespace truestep
