#pragma once

#include "preflight/survey.h"
#include "readers/rows.h"

namespace truestep {

/// The top of the first training file. It needs no model.
struct FilePreview {
    std::vector<fs::path> files;
    std::vector<std::string> columns;
    std::vector<Row> rows;
    /// The settings', or else that which the rows are for.
    Task task{};
    /// Changes when a training or evaluation file does.
    std::string stamp;
};

/// All that the model's tokenizer and the data say of a run.
struct Inspection {
    RunInputs inputs;
    std::shared_ptr<const Examples> examples;
    Survey survey;
    double freeBytes = 0;
    /// For a branch, the step of its parent's oldest checkpoint, if that has any.
    std::optional<std::int64_t> firstBranchPoint;
    /// The first, if there are bad rows and they are not to be skipped. The rest is then as if they were.
    std::optional<Error> badRow;

    /// Those of the devices, of the data, and then of the plan.
    std::vector<Finding> findings(const Preparation& preparation, std::int64_t runsOfSweep = 1) const;
};

// All of these block.
FilePreview previewFiles(RunSettings settings);
/// Throws at the first bad row.
Inspection inspect(RunSettings settings, const Home& home, ModelParts parts, const Progress& progress);
/// Goes on past bad rows, to list them all.
Inspection inspectLeniently(const RunSettings& settings, const Home& home, ModelParts parts, const Progress& progress);

} // namespace truestep
