#pragma once

#include "contract/weight_set.h"
#include "runlog/run_log.h"

// What a run keeps on disk. Its model, its best weights, and whatever another run needs or a reader is using, always
// stay.
namespace truestep {

/// Removes the weights that the run's settings do not keep. The caller holds its lock.
void pruneWeights(const RunLog& log, const RunRecord& run);
/// The same while it has no workers. It also removes what killed ones have left.
void tidyRun(const RunLog& log, const RunRecord& run);
/// Makes sure that these weights are also in the folder for the best, if they are there and whole.
void keepAsBest(const Home& home, RunId id, const WeightSet& source);

/// About how much `freeCheckpoints` would free.
double freeableBytes(const RunLog& log, const RunList& runs);
/// Removes all checkpoints of a finished run, and all but the newest of one that can go on. It leaves an active run
/// alone. Gives the bytes freed.
double freeCheckpoints(const RunLog& log, const RunList& runs);

/// With its folder. It also works on a full disk. Refused while the run is active or another needs it.
void deleteRun(const Home& home, RunId id);

} // namespace truestep
