#include "trainer/device_meter.h"

#include "trainer/memory.h"

#include <ATen/Parallel.h>

namespace truestep {

DeviceMeter::DeviceMeter(int rank, c10::Device device) : m_device(device), m_use{.rank = rank}
{
    if (!m_device.is_cpu())
        mark(nullptr);
}

void DeviceMeter::spent(double DeviceUse::*part)
{
    const Clock::time_point before = std::exchange(m_lap, Clock::now());
    if (m_device.is_cpu())
        m_use.*part += std::chrono::duration<double>(m_lap - before).count();
    else
        mark(part);
}

void DeviceMeter::mark(double DeviceUse::*part)
{
    m_marks.push_back({c10::Event(m_device.type(), c10::EventFlag::BACKEND_DEFAULT), part});
    m_marks.back().event.record(c10::impl::VirtualGuardImpl(m_device.type()).getStream(m_device));
}

void DeviceMeter::countReachedMarks()
{
    for (; m_marks.size() > 1 && m_marks[1].event.query(); m_marks.pop_front())
        m_use.*m_marks[1].part += m_marks[0].event.elapsedTime(m_marks[1].event) / 1000;
}

std::optional<DeviceUse> DeviceMeter::take(std::int64_t step, bool ending)
{
    if (ending && !m_marks.empty())
        m_marks.back().event.synchronize();
    countReachedMarks();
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
