#pragma once

#include "contract/protocol.h"
#include "runlog/home.h"
#include "settings/settings.h"

#include <map>
#include <memory>
#include <set>

namespace truestep {

/// `None` is that of a record that stands for no run.
enum class RunState : std::uint8_t { None, Queued, Preparing, Running, Paused, Finished, Stopped, Interrupted, Failed };

inline constexpr EnumNames<RunState, 9> runStateNames{
    {"", "queued", "preparing", "running", "paused", "finished", "stopped", "interrupted", "failed"}};

inline const char* nameOf(RunState state)
{
    return runStateNames.of(state);
}

/// What preparing a run found.
struct RunFacts {
    std::int64_t trainExamples = 0;
    std::int64_t evalExamples = 0;
    std::int64_t classes = 0;
    std::int64_t skippedRows = 0;
    std::int64_t truncatedRows = 0;
    /// By `drop_duplicates`.
    std::int64_t droppedRows = 0;
    std::int64_t tokenBudget = 0;
    /// Those that a launcher started, each with the run's `devices`. 0 counts as 1.
    std::int64_t processes = 0;
    /// 1 if one class is so common that accuracy says little.
    std::int64_t imbalanced = 0;

    bool operator==(const RunFacts&) const = default;
};

/// A change to what people write about a run. What it leaves out stays.
struct RunNotes {
    std::optional<std::string> name;
    /// With commas between them.
    std::optional<std::string> tags;
    std::optional<std::string> note;
};

struct RunRecord {
    RunId id = 0;
    /// Rises with every change to the run or its history.
    std::int64_t version = 0;
    RunState state = RunState::None;
    /// ISO 8601, in UTC.
    std::string createdAt;
    RunSettings settings;
    RunFacts facts;
    std::int64_t totalSteps = 0;
    /// Of `WhichWeights::Model`, when the run last ended. Empty while it trains.
    std::string modelDir;
    /// Negative if it is not known.
    std::int64_t modelStep = -1;
    std::string error;
    std::string tags;
    std::string note;
    /// Queued runs start in this order.
    std::int64_t turn = 0;
    /// How often its history has been cut back.
    std::int64_t rewinds = 0;
    /// Where another tool's log was imported from, and the settings that this log tells.
    std::string source;
    std::set<std::string, std::less<>> importedKeys;

    /// Stored settings that this release cannot read, and has replaced with its defaults.
    std::vector<std::string> unknownSettings;
    /// Of its folder. Only a `RunList` has it.
    double diskBytes = 0;

    std::int64_t lastStep = 0;
    /// The latest, or NaN.
    double loss = std::numeric_limits<double>::quiet_NaN();
    std::map<std::string, double, std::less<>> latestMetrics;
    /// Those of `modelStep`, unless that is the last.
    std::map<std::string, double, std::less<>> modelMetrics;

    /// NaN if there is none.
    double latest(std::string_view metric) const
    {
        const auto found = latestMetrics.find(metric);
        return found == latestMetrics.end() ? std::numeric_limits<double>::quiet_NaN() : found->second;
    }
    /// Of the run's model, if that has been evaluated, and otherwise the latest.
    double score(std::string_view metric) const
    {
        const auto found = modelMetrics.find(metric);
        return found == modelMetrics.end() || active() ? latest(metric) : found->second;
    }
    /// The figure to judge it by.
    const MetricInfo& headline() const;
    /// Its weights may mean something else under those.
    void requireKnownSettings() const;
    bool imported() const { return !source.empty(); }
    bool knows(std::string_view key) const { return !imported() || importedKeys.contains(key); }
    bool active() const
    {
        return state == RunState::Queued || state == RunState::Preparing || state == RunState::Running;
    }
    bool resumable() const
    {
        return state != RunState::None && !active() && state != RunState::Finished && !imported();
    }
};

/// The oldest first. A record that has not changed is the same object from one list to the next.
using RunList = std::vector<std::shared_ptr<const RunRecord>>;

struct RunHistory {
    std::vector<StepRecord> steps;
    /// By step.
    std::vector<MetricRecord> metrics;
    std::vector<RunEvent> events;
    std::vector<DeviceUse> devices;

    /// Takes it if it is one of these.
    void add(const Event& event);
    bool empty() const { return steps.empty() && metrics.empty() && events.empty() && devices.empty(); }
};

Json factsToJson(const RunFacts& facts);
RunFacts factsFromJson(const Json& json);

} // namespace truestep
