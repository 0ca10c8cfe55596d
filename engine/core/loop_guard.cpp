#include "core/loop_guard.h"

#include <algorithm>
#include <array>

namespace truestep {

std::map<std::int64_t, double> loopPenalties(std::span<const double> answer)
{
    constexpr size_t freeLength = 4;
    constexpr size_t longest = 256;
    constexpr double perToken = 0.5;

    // For each token, the two longest endings of the answer that it has followed before.
    std::map<std::int64_t, std::array<size_t, 2>> followed;
    for (size_t next = 1; next < answer.size(); ++next) {
        size_t length = 0;
        while (length < std::min(next, longest) && answer[next - 1 - length] == answer[answer.size() - 1 - length])
            ++length;
        if (length <= freeLength)
            continue;
        auto& [first, second] = followed[static_cast<std::int64_t>(answer[next])];
        second = std::max(second, std::min(first, length));
        first = std::max(first, length);
    }
    std::map<std::int64_t, double> penalties;
    for (const auto& [token, lengths] : followed) {
        if (lengths[1] > 0)
            penalties[token] = perToken * static_cast<double>(lengths[1] - freeLength);
    }
    return penalties;
}

} // namespace truestep
