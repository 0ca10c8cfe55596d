#pragma once

#include "base/progress.h"
#include "runlog/records.h"

#include <QStringList>

namespace truestep {

/// What the window and the summaries say of how runs compare on their evaluation rows. It blocks.
QStringList comparisonLines(const std::vector<RunRecord>& runs, const Home& home, const Progress& progress);

} // namespace truestep
