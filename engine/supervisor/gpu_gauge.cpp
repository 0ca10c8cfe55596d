#include "supervisor/gpu_gauge.h"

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

} // namespace

void readGpuGauge(const std::string& gpuId, DeviceUse& use)
{
    static const bool ready = callNvml("nvmlInit_v2");
    const QByteArray uuid =
        "GPU-" + QUuid::fromRfc4122(QByteArray::fromHex(gpuId.c_str())).toByteArray(QUuid::WithoutBraces);
    void* device = nullptr;
    if (!ready || !callNvml("nvmlDeviceGetHandleByUUID", uuid.constData(), &device))
        return;
    if (std::array<unsigned, 2> gpuAndMemory{}; callNvml("nvmlDeviceGetUtilizationRates", device, gpuAndMemory.data()))
        use.load = gpuAndMemory[0] / 100.0;
    if (std::array<std::uint64_t, 3> totalFreeUsed{}; callNvml("nvmlDeviceGetMemoryInfo", device, totalFreeUsed.data()))
        use.memoryBytes = static_cast<double>(totalFreeUsed[2]);
}

} // namespace truestep
