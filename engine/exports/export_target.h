#pragma once

#include "runlog/run_log.h"

namespace truestep {

/// Throws unless the file is new, empty, or an earlier export that nobody has edited. With `force` it may be any file
/// but an input of a run, or one of the home's own.
void requireSafeTarget(const RunLog& log, const fs::path& path, bool force);
/// So that the next export may replace it.
void noteExported(const RunLog& log, const fs::path& path);

} // namespace truestep
