#pragma once

#include "exports/document.h"
#include "runlog/run_log.h"

namespace truestep {

/// Of one run, or a comparison of several. With `withExamples`, it also has the evaluation rows of highest loss.
Document summarize(const RunLog& log, const std::vector<RunRecord>& runs, bool withExamples, const Progress& progress);

} // namespace truestep
