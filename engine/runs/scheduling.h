#pragma once

#include <set>
#include <string>
#include <vector>

namespace truestep {

struct WaitingRun {
    /// Its setting.
    std::string devices;
    /// What `auto` or `any` stands for.
    std::vector<std::string> automaticGpus;
};

/// The devices that each waiting run may take now, given in the queue's order. None for
/// one that must wait. A later run overtakes only on devices that no earlier one is waiting for. All of the CPU is
/// one device, "cpu".
std::vector<std::set<std::string>> assignDevices(const std::vector<WaitingRun>& waiting, std::set<std::string> busy);

} // namespace truestep
