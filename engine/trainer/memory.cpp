#include "trainer/memory.h"

#include "core/files.h"

#include <c10/core/CachingDeviceAllocator.h>

#include <malloc.h>

#include <algorithm>

namespace truestep {
namespace {

/// What a container still allows. Its file cache would be given up.
double roomInControlGroup()
{
    std::string line;
    std::getline(std::ifstream("/proc/self/cgroup"), line);
    double room = std::numeric_limits<double>::infinity();
    const fs::path top = "/sys/fs/cgroup";
    for (fs::path group = line.starts_with("0::/") ? top / line.substr(4) : top; group != top.parent_path();
         group = group.parent_path()) {
        if (double most = 0; std::ifstream(group / "memory.max") >> most)
            room = std::min(room, most - systemFigure(group / "memory.stat", "anon"));
    }
    return room;
}

} // namespace

bool isOutOfMemory(const std::exception& error)
{
    return std::ranges::any_of(
        std::array{"out of memory", "can't allocate memory", "bad_alloc", "CUBLAS_STATUS_ALLOC_FAILED"},
        [text = std::string_view(error.what())](const char* sign) {
            return text.find(sign) != std::string_view::npos;
        });
}

MemoryUse memoryUse(c10::Device device)
{
    if (device.is_cpu()) {
        constexpr double kibibyte = 1024;
        const double room = std::min(kibibyte * systemFigure("/proc/meminfo", "MemAvailable:"), roomInControlGroup());
        // The heap never shrinks: see `claimDevice`.
        return {kibibyte * systemFigure("/proc/self/status", "VmHWM:"), static_cast<double>(::mallinfo2().arena),
                kibibyte * systemFigure("/proc/self/status", "RssAnon:"), room};
    }
    c10::DeviceAllocator& allocator = *c10::getDeviceAllocator(device.type());
    const auto reserved = allocator.getDeviceStats(device.index()).reserved_bytes[0];
    return {static_cast<double>(reserved.peak), static_cast<double>(reserved.peak),
            static_cast<double>(reserved.current), static_cast<double>(allocator.getMemoryInfo(device.index()).first)};
}

} // namespace truestep
