#pragma once

#include "runlog/run_log.h"

namespace truestep {

/// Removes the run from the log, and its folder. Refused while it is queued or training, or another run needs its
/// model.
void deleteRun(const RunLog& log, RunId id);

} // namespace truestep
