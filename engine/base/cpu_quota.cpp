#include "base/cpu_quota.h"

#include <algorithm>
#include <cmath>

namespace truestep {
namespace {

/// Infinite where cgroup v2 writes "max", v1 writes -1, or there are no such files.
double quotaIn(const fs::path& group)
{
    double time = 0;
    double period = 0;
    if (!(std::ifstream(group / "cpu.max") >> time >> period)) {
        std::ifstream(group / "cpu.cfs_quota_us") >> time;
        std::ifstream(group / "cpu.cfs_period_us") >> period;
    }
    return time > 0 && period > 0 ? time / period : HUGE_VAL;
}

} // namespace

std::optional<int> cpuQuota(const fs::path& membership, const fs::path& mount)
{
    double least = HUGE_VAL;
    std::ifstream lines(membership);
    for (std::string id, controllers, path;
         std::getline(lines, id, ':') && std::getline(lines, controllers, ':') && std::getline(lines, path);) {
        if (!controllers.empty() && std::ranges::count(commaSeparated(controllers), "cpu") == 0)
            continue;
        // Each group above has its say too. A container sees its own group as the top.
        fs::path group = mount / controllers;
        least = std::min(least, quotaIn(group));
        for (const fs::path& name : fs::path(path).relative_path())
            least = std::min(least, quotaIn(group /= name));
    }
    return std::isfinite(least) ? std::optional(static_cast<int>(std::ceil(least))) : std::nullopt;
}

} // namespace truestep
