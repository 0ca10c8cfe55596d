#pragma once

#include "base/files.h"

#include <optional>

namespace truestep {

/// The cores' worth of time that the process's control groups allow, rounded up, as a container's `--cpus` sets it.
/// Nothing if there is no limit.
std::optional<int> cpuQuota(const fs::path& membership = "/proc/self/cgroup", const fs::path& mount = "/sys/fs/cgroup");

} // namespace truestep
