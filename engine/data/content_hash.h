#pragma once

#include "core/files.h"
#include "core/progress.h"

namespace truestep {

/// XXH3 of `start` and then the files, in hexadecimal. A file that is not there adds nothing.
std::string contentHash(std::string_view start, const std::vector<fs::path>& files, const Progress& progress);

} // namespace truestep
