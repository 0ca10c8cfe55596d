#pragma once

#include "base/progress.h"
#include "study/comparison.h"

#include <QStringList>

namespace truestep {

/// A sentence for each.
QStringList differenceLines(const std::vector<PairedDifference>& differences);
/// What the window and the summaries say of how runs compare: on their evaluation rows and, for two, on each file that
/// both have been scored on. It blocks.
QStringList comparisonLines(const std::vector<RunRecord>& runs, const Home& home, const Progress& progress);

} // namespace truestep
