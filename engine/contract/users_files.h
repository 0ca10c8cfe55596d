#pragma once

#include "contract/protocol.h"
#include "contract/weight_set.h"

namespace truestep {

/// For weights that are about to be replaced or removed: puts the files that someone has added to their folder, or has
/// edited there, into the run's kept_files/. Gives the event that says so, if there were any.
std::optional<RunEvent> rescueUsersFiles(const WeightSet& weights, const fs::path& runFolder);

} // namespace truestep
