#include "trainer/hardware.h"

#include "base/cpu.h"
#include "base/cpu_quota.h"
#include "trainer/gpu/driver.h"
#include "trainer/gpu/platform.h"
#include "trainer/memory.h"
#include "trainer/ops/cpu_threads.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>

#include <pmmintrin.h>
#include <unistd.h>

namespace truestep {

Hardware findHardware()
{
    Hardware hardware{.cpuBf16 = cpuHasBf16()};
    describeBuild(hardware);
    describeDriver(hardware);
    return hardware;
}

c10::Device claimDevice(const RunSettings& settings, int rank, int localProcesses)
{
    keepMemoryForReuse();
    // oneDNN builds kernels for each number of tokens, and by default keeps a gigabyte of them. One pass needs a few
    // dozen.
    for (const char* cache : {"ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"})
        ::setenv(cache, "64", 0);
    // Arithmetic on denormal numbers is very slow, and unused weights' moments decay into them. Threads inherit this.
    _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
    _MM_SET_DENORMALS_ZERO_MODE(_MM_DENORMALS_ZERO_ON);

    const auto devices = deviceList(settings.devices);
    at::set_num_threads(std::max(1, at::get_num_threads() / static_cast<int>(devices.size())));
    if (!std::getenv("OMP_NUM_THREADS")) {
        // The machine's cores, since a launcher may already have given each process its own.
        const auto cores = static_cast<int>(::sysconf(_SC_NPROCESSORS_ONLN));
        limitThreads(std::min(cores, cpuQuota().value_or(cores)) / (localProcesses * static_cast<int>(devices.size())));
    }
    const c10::Device device(devices.at(rank));
    if (device.is_cuda()) {
        at::globalContext().lazyInitDevice(at::kCUDA);
        c10::impl::VirtualGuardImpl(at::kCUDA).setDevice(device);
    }
    return device;
}

} // namespace truestep
