#pragma once

#include "base/files.h"
#include "base/progress.h"

// XXH3 with 128 bits, in hexadecimal.
namespace truestep {

std::string hashOfBytes(std::string_view bytes);
/// Of the files end to end. One that is not there adds nothing. It always reads them, as a check for damage must.
std::string readHashOfFiles(const std::vector<fs::path>& files, const Progress& progress);
/// The same, but this process does not read files again that nothing has touched since.
std::string hashOfFiles(const std::vector<fs::path>& files, const Progress& progress);

} // namespace truestep
