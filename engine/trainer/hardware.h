#pragma once

#include "contract/protocol.h"
#include "settings/settings.h"

#include <c10/core/Device.h>

namespace truestep {

Hardware findHardware();

/// Sets this process up to be one rank of a run, and gives its device. Call before any tensor work.
c10::Device claimDevice(const RunSettings& settings, int rank, int localProcesses = 1);

} // namespace truestep
