#pragma once

#include "runlog/records.h"
#include "study/score_sheet.h"

namespace truestep {

/// A figure of two runs on the same rows, and the interval of the second's less the first's.
struct PairedDifference {
    /// As in the metric catalog.
    std::string metric;
    double first = 0;
    double second = 0;
    Interval interval;
};

/// Equal for runs that are evaluated on the same rows. Empty if that is not known. It reads a file.
std::string evaluationIdentity(const RunRecord& run, const Home& home);

// Both block.
/// Of one of the run's files of predictions.
ScoreSheet sheetOf(const RunRecord& run, const fs::path& predictions, const Progress& progress);
/// The loss, accuracy and the headline metric. Throws unless the sheets have the same targets.
std::vector<PairedDifference> compareSheets(const RunRecord& run, const ScoreSheet& first, const ScoreSheet& second,
                                            const Progress& progress);

} // namespace truestep
