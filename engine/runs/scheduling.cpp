#include "runs/scheduling.h"

#include "settings/settings.h"

#include <algorithm>

namespace truestep {

std::vector<std::set<std::string>> assignDevices(const std::vector<WaitingRun>& waiting, std::set<std::string> busy)
{
    const auto isBusy = [&](const std::string& device) { return busy.contains(device); };

    std::vector<std::set<std::string>> assigned;
    for (const auto& [devices, gpus] : waiting) {
        const std::vector<std::string> all = gpus.empty() ? std::vector<std::string>{"cpu"} : gpus;
        std::vector<std::string> wanted = deviceList(devices).empty() ? all : deviceList(devices);
        if (const auto free = std::ranges::find_if_not(all, isBusy); devices == anyDevice && free != all.end())
            wanted = {*free};
        assigned.emplace_back(wanted.begin(), std::ranges::any_of(wanted, isBusy) ? wanted.begin() : wanted.end());
        busy.insert(wanted.begin(), wanted.end());
    }
    return assigned;
}

} // namespace truestep
