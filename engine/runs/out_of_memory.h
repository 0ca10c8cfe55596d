#pragma once

#include "runs/attempt.h"

namespace truestep {

struct MemoryRemedy {
    PlacementChange change;
    /// For the run's events.
    Message note;
};

/// The next placement to try after memory ran out in this pass, or before any. Throws, with what would help, when
/// there is none left.
MemoryRemedy remedyOutOfMemory(const Attempt& attempt, const std::optional<PassBegun>& pass);

} // namespace truestep
