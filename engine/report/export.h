#pragma once

#include "runlog/run_log.h"

namespace truestep {

/// A run's row of the `runs` view, with its latest figures.
Json runJson(const RunRecord& run);
/// The same, with its metrics.
Json runJson(const RunRecord& run, const RunHistory& history);

/// Writes the format of the extension: .json, .csv or .md. The file appears whole or stays as it was.
void exportRuns(const RunLog& log, const std::vector<RunId>& runs, const fs::path& path);

} // namespace truestep
