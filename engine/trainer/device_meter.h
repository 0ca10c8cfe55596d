#pragma once

#include "contract/protocol.h"

#include <c10/core/Event.h>

#include <chrono>
#include <ctime>
#include <deque>

namespace truestep {

/// Sums how one rank spends its time, between two reports.
class DeviceMeter {
public:
    DeviceMeter(int rank, c10::Device device);

    /// The time since the last call went to this part. On a GPU, that is the time of the work queued since then.
    void spent(double DeviceUse::*part);
    void addTokens(std::int64_t tokens) { m_use.tokensPerSecond += static_cast<double>(tokens); }
    /// Nothing unless it is time for a report, or the run is `ending`. Reports get rarer as a run gets long.
    std::optional<DeviceUse> take(std::int64_t step, bool ending);

private:
    using Clock = std::chrono::steady_clock;

    /// The end of a part, in a GPU's queue.
    struct Mark {
        c10::Event event;
        double DeviceUse::*part;
    };

    void mark(double DeviceUse::*part);
    /// Counts the parts that the GPU has got through.
    void countReachedMarks();

    c10::Device m_device;
    /// The first has been counted.
    std::deque<Mark> m_marks;
    /// Holds sums, until `take` divides them.
    DeviceUse m_use;
    Clock::time_point m_started = Clock::now();
    Clock::time_point m_reported = m_started;
    Clock::time_point m_lap = m_started;
    std::clock_t m_processorTime = std::clock();
};

} // namespace truestep
