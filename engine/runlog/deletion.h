#pragma once

#include "runlog/run_log.h"

namespace truestep {

/// Throws if another run is based on this one's weights or, `withCheckpoints`, waits to branch from it.
void requireModelUnneeded(const RunLog& log, const RunRecord& run, bool withCheckpoints);

/// Removes the run from the log, and its folder. Refused while it is queued or training, or another run needs its
/// model.
void deleteRun(const RunLog& log, RunId id);

} // namespace truestep
