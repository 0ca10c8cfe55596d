#pragma once

#include "runlog/records.h"

namespace truestep {

/// Tells the desktop how a run has ended, if it has finished or failed. It never waits.
void notifyOfEnd(const Home& home, RunId run);

} // namespace truestep
