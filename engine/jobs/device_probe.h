#pragma once

#include "contract/devices.h"

// Both block.
namespace truestep {

/// A worker is asked for the hardware once in a process. The cards' free memory is read each time.
Devices probeDevices();

struct SelfCheck {
    std::vector<KernelChecked> kernels;
    /// Why the check did not come to its end.
    std::optional<Error> error;

    bool passed() const;
};

/// Has a worker compare each fused kernel with its definition, on one card.
SelfCheck runSelfCheck(const std::string& device);

} // namespace truestep
