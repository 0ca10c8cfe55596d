#pragma once

#include "contract/checkpoint.h"
#include "runlog/origin.h"
#include "runlog/run_log.h"

// A branch is a new run that goes on from a checkpoint of its parent.
namespace truestep {

/// Those that would run it again, under a new name.
RunSettings settingsToRepeat(const RunRecord& run, const Home& home);
/// Those that go on from its last checkpoint up to the step, or from its newest.
RunSettings settingsToBranch(const RunRecord& parent, const Home& home, std::optional<std::int64_t> step);

/// The same, with the parent's id for its name. Throws if they do not fit the parent's checkpoints.
RunSettings withCheckedParent(RunSettings settings, const RunLog& log);

/// Gives a branch that has not started its first checkpoint, if its parent has one. It blocks.
void seedBranch(const RunRecord& branch, const Origin& origin, const RunLog& log, const Progress& progress);
/// Gives it the parent's history up to there.
void inheritHistory(const RunLog& log, const RunRecord& branch, const TrainerState& state);

} // namespace truestep
