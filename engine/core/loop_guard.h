#pragma once

#include <cstdint>
#include <map>
#include <span>

namespace truestep {

/// What to take off the logits of the tokens that would carry on a loop: a stretch that `answer` has said twice
/// already, and is saying again. The penalty grows with the stretch, so short and needed repeats stay.
std::map<std::int64_t, double> loopPenalties(std::span<const double> answer);

} // namespace truestep
