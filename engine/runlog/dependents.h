#pragma once

#include "contract/weight_set.h"
#include "runlog/run_log.h"

namespace truestep {

/// A run that needs weights of another: as the base of its adapter, to start from, or to branch from.
struct Dependent {
    std::string name;
    /// Empty for a branch that has no checkpoint to start from.
    fs::path folder;

    bool needs(const WeightSet& set) const { return !folder.empty() && isWithin(folder, set.folder); }
};

/// The last step of a checkpoint that the branch may start from. By default, one at its own end would leave it nothing
/// to do.
std::int64_t latestBranchPoint(const RunSettings& branch, std::int64_t trainExamples);

std::vector<Dependent> dependentsOf(const RunLog& log, const RunRecord& run);

/// Throws if another run needs any weights of this one, or has its data in this one's folder.
void requireUnneeded(const RunLog& log, const RunRecord& run);
/// Throws if another run needs weights that this one would replace by going on after `step`.
void requireReplaceable(const RunLog& log, const RunRecord& run, std::int64_t step);

/// Throws if this folder is the model of a run that is still training, and so is about to be replaced.
void requireLastingBase(const RunLog& log, const fs::path& folder);

} // namespace truestep
