#pragma once

#include "base/files.h"
#include "base/progress.h"

// The folder of token caches. Beside each cache stands its hash.
namespace truestep {

/// False if it is missing or not as it was written. If true, it counts as used today.
bool isWholeCache(const fs::path& cache, const Progress& progress);
/// For a cache that may be from 0.3.0, which kept no hash.
bool isUsableCache(const fs::path& cache, const Progress& progress);
/// Moves a cache that has been written to its name.
void publishCache(const fs::path& written, const fs::path& cache, const Progress& progress);
/// Those that have not been used for a month, and what killed processes have left. Gives the bytes freed.
double removeStaleCaches(const fs::path& folder);

} // namespace truestep
