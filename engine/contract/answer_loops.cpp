#include "contract/answer_loops.h"

#include <algorithm>

namespace truestep {

bool endsInLoop(std::span<const std::int32_t> answer)
{
    constexpr size_t fewestTokens = 24;
    for (size_t period = 1; std::max(3 * period, fewestTokens) <= answer.size(); ++period) {
        const auto ending = answer.last(std::max(3 * period, fewestTokens));
        if (std::ranges::equal(ending.subspan(period), ending.first(ending.size() - period)))
            return true;
    }
    return false;
}

} // namespace truestep
