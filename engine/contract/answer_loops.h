#pragma once

#include <cstdint>
#include <span>

namespace truestep {

/// Whether the answer ends in one stretch said at least three times over, and for at least 24 tokens.
bool endsInLoop(std::span<const std::int32_t> answer);

} // namespace truestep
