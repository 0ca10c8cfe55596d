#pragma once

#include "base/progress.h"
#include "runlog/records.h"

namespace truestep {

/// A figure of two runs on the same rows, and the 95% interval of the second's less the first's.
struct PairedDifference {
    /// As in the metric catalog.
    std::string metric;
    double first = 0;
    double second = 0;
    double low = 0;
    double high = 0;
};

/// One evaluation row's sums, of which a metric is the ratio to the weight.
struct PairedRow {
    double first;
    double second;
    double weight;
};

/// Draws whole rows with replacement, the same for both runs. The draws are the same every time.
PairedDifference pairedBootstrap(const std::vector<PairedRow>& rows, const Progress& progress = {});

/// Equal for runs that are evaluated on the same rows. Empty if that is not known. It reads a file.
std::string evaluationIdentity(const RunRecord& run, const Home& home);

/// Loss and accuracy of their last evaluations. Throws unless those had the same targets. It blocks.
std::vector<PairedDifference> compareEvaluations(const RunRecord& first, const RunRecord& second, const Home& home,
                                                 const Progress& progress);

} // namespace truestep
