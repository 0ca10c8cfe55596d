#include "interchange/sweep.h"

#include "interchange/settings_file.h"

#include <yaml-cpp/yaml.h>

#include <set>

namespace truestep {
namespace {

/// Each holds a lock while it waits, and a process may have about a thousand files open.
constexpr size_t mostSweptRuns = 500;

Error malformedSweep()
{
    return badInput(Message::tr("Write the sweep as settings with lists of values: learning_rate: [1e-4, 3e-4], seed: "
                                "[1, 2]."),
                    "sweep");
}

YAML::Node sweptLists(const std::string& text)
{
    try {
        return YAML::Load(text.starts_with('{') ? text : "{" + text + "}");
    } catch (const YAML::Exception&) {
        throw malformedSweep();
    }
}

const Setting& sweptSetting(const std::string& key)
{
    if (key == perDeviceKey || key == accumulationKey || key == "name" || key == "sweep")
        throw badInput(Message::tr("A sweep cannot vary %1. Vary batch_size, or another setting.").arg(key));
    return findSetting(key);
}

std::vector<SweptRun> combinations(const RunSettings& settings)
{
    std::vector<SweptRun> runs{{settings}};
    runs[0].settings.sweep.clear();
    std::set<std::string> keys;
    for (const auto& entry : sweptLists(settings.sweep)) {
        if (!entry.second.IsSequence() || entry.second.size() == 0 || !keys.insert(entry.first.Scalar()).second)
            throw malformedSweep();
        const Setting& setting = sweptSetting(entry.first.Scalar());
        if (runs.size() * entry.second.size() > mostSweptRuns)
            throw badInput(Message::tr("A sweep may have up to %1 runs. Give fewer values.").arg(mostSweptRuns));
        for (const SweptRun& shorter : std::exchange(runs, {})) {
            for (const YAML::Node& value : entry.second) {
                if (!value.IsScalar())
                    throw malformedSweep();
                SweptRun& run = runs.emplace_back(shorter);
                setting.assign(run.settings, value.Scalar());
                run.suffix += " " + entry.first.Scalar() + "=" + fs::path(value.Scalar()).filename().string();
            }
        }
    }
    return runs;
}

} // namespace

std::vector<SweptRun> expandSweep(const RunSettings& settings)
{
    std::vector<SweptRun> runs;
    try {
        runs = combinations(settings);
    } catch (const Error& error) {
        throw badInput(error.message(), "sweep");
    }
    for (SweptRun& run : runs) {
        run.settings = withAbsolutePaths(run.settings);
        validateSettings(run.settings);
    }
    return runs;
}

} // namespace truestep
