#pragma once

#include "exports/model_export.h"
#include "report/figure.h"
#include "runlog/run_log.h"

namespace truestep {

struct ExportOptions {
    /// Puts the evaluation examples of highest loss into a summary.
    bool withExamples = false;
    /// Makes it this one chart: "loss", "learning_rate", "grad_norm", "speed" or a metric's name.
    std::string chart;
    /// Lets it replace a file that is no earlier export. See `requireSafeTarget`.
    bool force = false;
};

/// Whether a file of this name has pictures, for which there must be a `QApplication`.
bool exportDraws(const fs::path& path);

// These block. What they write appears whole, or all stays as it was.
/// In the format that the name tells.
void exportRuns(const RunLog& log, const std::vector<RunId>& runs, const fs::path& path,
                const ExportOptions& options = {}, const FigureDrawer& draw = {}, const Progress& progress = {});
/// As .png, .svg or .pdf.
void exportFigure(const Figure& figure, const fs::path& path, const FigureDrawer& draw, const Progress& progress);
/// With its model card. Gives what to tell the user.
Message exportModelOf(const RunLog& log, RunId id, const ModelExport& options, const fs::path& folder,
                      const Progress& progress);

} // namespace truestep
