#pragma once

#include "contract/checkpoint.h"
#include "jobs/preparation.h"

namespace truestep {

/// How a run's placement, or the place of its data, is to differ from that in the log.
struct PlacementChange {
    SettingTexts texts;
    /// 0 for none.
    std::int64_t tokenBudget = 0;
    /// The one that the queue has chosen for `devices: any`.
    std::string freeDevice{};
};

/// One start of a run's workers: the first, or one that goes on from a checkpoint.
struct Attempt {
    Preparation preparation;
    ModelSpec spec;
    /// What the run's first attempt saw, for later ones to check. Empty for those, unless it has to be updated.
    std::string origin;
    bool first = false;
    /// Set if the same files now give other examples than the last attempt had.
    std::optional<Message> changeOfExamples;
    /// That of `job.checkpoint`, or the start.
    TrainerState state;
    /// The checkpoints that were passed over, each with a damaged file of it.
    std::vector<std::pair<Checkpoint, std::string>> damaged;
};

/// Refuses inputs that have changed, and finds the newest whole checkpoint. It blocks, and changes nothing of a run
/// that has started.
Attempt prepareAttempt(const RunRecord& run, const PlacementChange& change, const Home& home, const Launcher& launcher,
                       const Progress& progress);

/// Why the run's next attempt does not use a GPU that the user may expect it to. It blocks.
std::vector<Message> noticesOfAttempt(const RunRecord& run, const SettingTexts& placement, const Home& home,
                                      const Devices& devices);

/// Brings the run's log and folder to where the attempt starts. The caller holds the run's lock.
void beginAttempt(const RunLog& log, RunId id, const Attempt& attempt);

/// The lock of a run that can go on, once the workers of its last attempt are gone. It blocks.
FileLock claimRun(const RunLog& log, RunId id, const Progress& progress);

/// Throws for a key that would change the result. Data files may be named anew, since their hashes are held.
void requireResumableWith(const SettingTexts& texts);

} // namespace truestep
