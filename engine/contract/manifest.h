#pragma once

#include "base/files.h"
#include "base/progress.h"

#include <nlohmann/json.hpp>

// The JSON files that seal a checkpoint or a set of weights. Each holds a checksum of itself.
namespace truestep::manifest {

inline constexpr int formatVersion = 2;

void write(const fs::path& path, nlohmann::json content);
/// Null if it is missing or damaged. Throws for one of a newer release.
nlohmann::json read(const fs::path& path);
/// Whether a file that a manifest lists is inside its folder, and has this checksum.
bool isWhole(const fs::path& folder, const std::string& name, const nlohmann::json& checksum, const Progress& progress);

} // namespace truestep::manifest
