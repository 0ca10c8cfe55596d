#pragma once

#include <set>
#include <string>
#include <vector>

namespace truestep {

/// The devices that each waiting run may take now, given in the queue's order by their `devices` settings. None for
/// one that must wait. A later run overtakes only on devices that no earlier one is waiting for. All of the CPU is
/// one device, "cpu".
std::vector<std::set<std::string>> assignDevices(const std::vector<std::string>& waiting, std::set<std::string> busy,
                                                 const std::vector<std::string>& usableGpus);

} // namespace truestep
