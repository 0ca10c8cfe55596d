#pragma once

#include "core/protocol.h"

#include <c10/core/Device.h>

#include <chrono>
#include <ctime>

namespace truestep {

/// Sums how one rank spends its time, between two reports.
class DeviceMeter {
public:
    DeviceMeter(int rank, c10::Device device) : m_device(device), m_use{.rank = rank} {}

    /// The time since the last call went to this part.
    void spent(double DeviceUse::*part);
    void addTokens(std::int64_t tokens) { m_use.tokensPerSecond += static_cast<double>(tokens); }
    /// Nothing unless it is time for a report, or the run is `ending`. Reports get rarer as a run gets long.
    std::optional<DeviceUse> take(std::int64_t step, bool ending);

private:
    using Clock = std::chrono::steady_clock;

    c10::Device m_device;
    /// Holds sums, until `take` divides them.
    DeviceUse m_use;
    Clock::time_point m_started = Clock::now();
    Clock::time_point m_reported = m_started;
    Clock::time_point m_lap = m_started;
    std::clock_t m_processorTime = std::clock();
};

} // namespace truestep
