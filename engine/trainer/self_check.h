#pragma once

#include "contract/protocol.h"
#include "settings/precision.h"

// Compares each fused operator with its definition on the user's own card. That happens in other processes, since a
// kernel that faults takes its CUDA context with it.
namespace truestep {

using Reporter = std::function<void(const Event&)>;

/// For a run in this precision, which also uses fp32. Remembered for the card, the driver and the build.
std::vector<KernelChecked> kernelVerdicts(int gpu, Precision precision, const Reporter& report);
/// Reports on every precision that the card has, checked anew, and remembers that.
void checkKernelsAnew(int gpu, const Reporter& report);

/// The work of one of those processes: reports on the operators from the `first` on, up to one that fails.
void compareKernels(int gpu, Precision precision, size_t first, const Reporter& report);

} // namespace truestep
