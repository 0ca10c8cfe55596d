#include "trainer/memory.h"

#include "base/files.h"

#include <c10/core/CPUAllocator.h>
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

/// glibc's aligned allocation looks for a little more than it hands out, so the place of a freed tensor can be too
/// small for the next of the same size, and the heap grows with every layer. Here what is freed is what was asked for.
class ReusingAllocator : public c10::Allocator {
public:
    c10::DataPtr allocate(size_t bytes) override
    {
        constexpr size_t alignment = 64;
        auto* block = static_cast<char*>(::operator new(bytes + alignment));
        // The block is aligned for a pointer, so there is room for one in front of the data.
        char* data = block + alignment - reinterpret_cast<std::uintptr_t>(block) % alignment;
        reinterpret_cast<char**>(data)[-1] = block;
        return {data, data, release, c10::kCPU};
    }

    c10::DeleterFnPtr raw_deleter() const override { return release; }
    void copy_data(void* target, const void* source, size_t bytes) const override
    {
        default_copy_data(target, source, bytes);
    }

private:
    static void release(void* data)
    {
        if (data)
            ::operator delete(static_cast<char**>(data)[-1]);
    }
};

} // namespace

void keepMemoryForReuse()
{
    ::mallopt(M_MMAP_MAX, 0);
    ::mallopt(M_TRIM_THRESHOLD, -1);
    // Never destroyed: oneDNN's caches free through it while the program ends.
    static auto* const allocator = new ReusingAllocator;
    c10::SetCPUAllocator(allocator);
}

bool isOutOfMemory(const std::exception& error)
{
    return std::ranges::any_of(std::array{"out of memory", "can't allocate memory", "bad_alloc",
                                          "CUBLAS_STATUS_ALLOC_FAILED", "CUDA_ERROR_OUT_OF_MEMORY",
                                          // NCCL's words.
                                          "Failed to CUDA calloc", "Failed to CUDA malloc",
                                          "Failed to CUDA host alloc"},
                               [text = std::string_view(error.what())](const char* sign) {
                                   return text.find(sign) != std::string_view::npos;
                               });
}

MemoryUse memoryUse(c10::Device device)
{
    if (device.is_cpu()) {
        constexpr double kibibyte = 1024;
        const double room = std::min(kibibyte * systemFigure("/proc/meminfo", "MemAvailable:"), roomInControlGroup());
        // The heap never shrinks: see `keepMemoryForReuse`.
        return {kibibyte * systemFigure("/proc/self/status", "VmHWM:"), static_cast<double>(::mallinfo2().arena),
                kibibyte * systemFigure("/proc/self/status", "RssAnon:"), room};
    }
    c10::DeviceAllocator& allocator = *c10::getDeviceAllocator(device.type());
    const auto reserved = allocator.getDeviceStats(device.index()).reserved_bytes[0];
    return {static_cast<double>(reserved.peak), static_cast<double>(reserved.peak),
            static_cast<double>(reserved.current), static_cast<double>(allocator.getMemoryInfo(device.index()).first)};
}

} // namespace truestep
