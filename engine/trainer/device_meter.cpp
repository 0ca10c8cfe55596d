#include "trainer/device_meter.h"

#include "trainer/memory.h"

#include <ATen/Parallel.h>

namespace truestep {

void DeviceMeter::spent(double DeviceUse::*part)
{
    // A GPU is still at its passes when the exchange is asked for. Telling them apart would take a wait.
    if (part == &DeviceUse::exchange && !m_device.is_cpu())
        part = &DeviceUse::passes;
    const Clock::time_point now = Clock::now();
    m_use.*part += std::chrono::duration<double>(now - std::exchange(m_lap, now)).count();
}

std::optional<DeviceUse> DeviceMeter::take(std::int64_t step, bool ending)
{
    const Clock::duration interval = std::max<Clock::duration>(std::chrono::seconds(1), (m_lap - m_started) / 500);
    if (m_lap - m_reported < interval && !ending)
        return {};
    const double seconds = std::chrono::duration<double>(m_lap - std::exchange(m_reported, m_lap)).count();
    DeviceUse use = std::exchange(m_use, {.rank = m_use.rank});
    const std::clock_t before = std::exchange(m_processorTime, std::clock());
    const double busy = static_cast<double>(m_processorTime - before) / CLOCKS_PER_SEC / at::get_num_threads();
    use.step = step;
    use.load = m_device.is_cpu() ? std::min(1.0, busy / seconds) : std::nan("");
    use.memoryBytes = memoryUse(m_device).held;
    use.tokensPerSecond /= seconds;
    return use;
}

} // namespace truestep
