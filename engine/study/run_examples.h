#pragma once

#include "preflight/examples.h"

namespace truestep {

/// An example, and how the model did on it.
struct ScoredExample {
    /// As `Examples` numbers them.
    std::int64_t number = 0;
    /// The mean over its targets. NaN if it was not recorded.
    double loss = 0;
    std::int64_t targets = 0;
    /// For an evaluation, where the task has classes: one for each target, or each class that the text has.
    std::vector<std::int32_t> labels{};
    std::vector<std::int32_t> predictions{};
    /// Of the targets, those that were predicted rightly.
    std::int64_t hits = 0;
    /// The predicted number.
    double value = 0;
    /// As the user wrote it, if that can be had. It may be cut short.
    std::string text{};

    double accuracy() const { return static_cast<double>(hits) / static_cast<double>(targets); }
};

/// Some examples of a run.
struct ScoredExamples {
    std::shared_ptr<const Examples> examples;
    /// That which drew the masks, for a training step.
    std::int64_t epoch = 0;
    /// The highest loss first.
    std::vector<ScoredExample> rows;

    ExampleView view(const ScoredExample& row) const { return examples->view(row.number, epoch); }
};

/// How often each label got each prediction.
struct Confusions {
    /// A label, and what was predicted for it.
    using Cell = std::pair<std::int32_t, std::int32_t>;

    std::map<Cell, std::int64_t> counts;
    /// The classes, those that are most often taken for each other first, and side by side.
    std::vector<std::int32_t> order;
};

/// Empty unless each target has one class.
Confusions confusionsOf(const ScoredExamples& evaluated, Objective objective);

// All of these block.
/// The very examples that the run had. Throws if they cannot be had any more.
std::shared_ptr<const Examples> examplesOfRun(const RunRecord& run, const Home& home, const Progress& progress);
ScoredExamples examplesOfStep(const RunRecord& run, std::int64_t step, const Home& home, const Progress& progress);
/// Those of its last evaluation, or of its best.
ScoredExamples evaluatedExamples(const RunRecord& run, bool best, const Home& home, const Progress& progress);

/// The file of the last evaluation, or of the best. Throws if there is none.
fs::path predictionsOf(const RunRecord& run, bool best, const Home& home);
/// Whether the run's model is that of its best evaluation, and not of its last.
bool modelIsOfBestEvaluation(const RunRecord& run);

} // namespace truestep
