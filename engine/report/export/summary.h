#pragma once

#include "report/export/document.h"
#include "runlog/run_log.h"

namespace truestep {

/// Of one run, or a comparison of several. With `withExamples`, it also has the evaluation rows of highest loss.
Document summarize(const RunLog& log, const std::vector<RunRecord>& runs, bool withExamples, const Progress& progress);

/// A README.md for the run's weights of this step. It names no folder of this machine.
std::string modelCard(const RunLog& log, const RunRecord& run, std::int64_t step, bool adapter);

/// What the window and the summaries say of how runs compare on their evaluation rows. It blocks.
QStringList comparisonLines(const std::vector<RunRecord>& runs, const Home& home, const Progress& progress);

} // namespace truestep
