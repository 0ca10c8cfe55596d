#pragma once

#include "runlog/records.h"

// The formats that hold every step.
namespace truestep {

struct ExportedRun {
    RunRecord record;
    RunHistory history;
};
using ExportedRuns = std::vector<ExportedRun>;

/// A run's row of the `runs` view, with its latest figures.
Json runJson(const RunRecord& run);
/// The same, with its metrics and events.
Json runJson(const RunRecord& run, const RunHistory& history);

std::string jsonOf(const ExportedRuns& runs);
std::string csvOf(const ExportedRuns& runs);

} // namespace truestep
