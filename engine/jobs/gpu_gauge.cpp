#include "jobs/gpu_gauge.h"

#include <QLibrary>
#include <QUuid>

namespace truestep {
namespace {

/// Calls a function of NVML. They all give 0 for success.
template <class... Arguments>
bool callNvml(const char* name, Arguments... arguments)
{
    const auto function = reinterpret_cast<int (*)(Arguments...)>(QLibrary::resolve("nvidia-ml", 1, name));
    return function && function(arguments...) == 0;
}

/// Null if NVML is absent, or does not know the GPU.
void* nvmlDevice(const std::string& gpuId)
{
    static const bool ready = callNvml("nvmlInit_v2");
    const QByteArray uuid =
        "GPU-" + QUuid::fromRfc4122(QByteArray::fromHex(gpuId.c_str())).toByteArray(QUuid::WithoutBraces);
    void* device = nullptr;
    return ready && callNvml("nvmlDeviceGetHandleByUUID", uuid.constData(), &device) ? device : nullptr;
}

struct NvmlMemory {
    std::uint64_t total = 0;
    std::uint64_t free = 0;
    std::uint64_t used = 0;
};

std::optional<NvmlMemory> nvmlMemory(void* device)
{
    NvmlMemory memory;
    return device && callNvml("nvmlDeviceGetMemoryInfo", device, &memory) ? std::optional(memory) : std::nullopt;
}

} // namespace

void readGpuGauge(const std::string& gpuId, DeviceUse& use)
{
    void* device = nvmlDevice(gpuId);
    if (!device)
        return;
    if (std::array<unsigned, 2> gpuAndMemory{}; callNvml("nvmlDeviceGetUtilizationRates", device, gpuAndMemory.data()))
        use.load = gpuAndMemory[0] / 100.0;
    if (const auto memory = nvmlMemory(device))
        use.memoryBytes = static_cast<double>(memory->used);
}

std::optional<double> freeGpuMemory(const std::string& gpuId)
{
    const auto memory = nvmlMemory(nvmlDevice(gpuId));
    return memory ? std::optional(static_cast<double>(memory->free)) : std::nullopt;
}

} // namespace truestep
