#pragma once

#include "contract/protocol.h"
#include "contract/sampler.h"

namespace truestep {

struct WorkerHooks {
    /// Only rank 0's reports go anywhere, but for `DeviceUse`.
    std::function<void(const Event&)> report;
    /// Asked between micro-batches. One rank's yes stops all of them, after the same step.
    std::function<bool()> stopRequested;
    /// Returns once what has been reported would outlast a power cut.
    std::function<void()> secureReports = [] {};
};

/// The pass after this one, with these samples.
inline PassBegun following(PassBegun pass, std::span<const Sample> samples)
{
    ++pass.microBatch;
    pass.examples = std::ssize(samples);
    pass.tokens = 0;
    for (const Sample& sample : samples)
        pass.tokens += std::ssize(sample.tokens);
    return pass;
}

} // namespace truestep
