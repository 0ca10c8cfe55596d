#pragma once

#include "runlog/run_log.h"

namespace truestep {

/// A README.md for the run's weights of this step. It names no folder of this machine.
std::string modelCard(const RunLog& log, const RunRecord& run, std::int64_t step, bool adapter);

} // namespace truestep
