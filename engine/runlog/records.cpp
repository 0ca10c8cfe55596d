#include "runlog/records.h"

#include <nlohmann/json.hpp>

namespace truestep {
namespace {

constexpr std::array<std::pair<const char*, std::int64_t RunFacts::*>, 9> factKeys{
    {{"train_examples", &RunFacts::trainExamples},
     {"eval_examples", &RunFacts::evalExamples},
     {"classes", &RunFacts::classes},
     {"skipped_rows", &RunFacts::skippedRows},
     {"truncated_rows", &RunFacts::truncatedRows},
     {"dropped_rows", &RunFacts::droppedRows},
     {"token_budget", &RunFacts::tokenBudget},
     {"processes", &RunFacts::processes},
     {"imbalanced", &RunFacts::imbalanced}}};

} // namespace

Json factsToJson(const RunFacts& facts)
{
    Json json;
    for (const auto& [key, field] : factKeys)
        json[key] = facts.*field;
    return json;
}

RunFacts factsFromJson(const Json& json)
{
    RunFacts facts;
    for (const auto& [key, field] : factKeys)
        facts.*field = json.value(key, std::int64_t{0});
    return facts;
}

const MetricInfo& RunRecord::headline() const
{
    if (facts.imbalanced != 0)
        return *findMetric("eval/f1_macro");
    // Tags that mark no entities have no entity F1.
    const MetricInfo& usual = headlineMetric(objectiveOf(settings));
    return latestMetrics.empty() || latestMetrics.contains(usual.logName()) ? usual : headlineMetric(Objective::Class);
}

void RunRecord::requireKnownSettings() const
{
    if (!unknownSettings.empty())
        throw badInput(Message::tr("The run \"%1\" has settings that this Truestep does not know: %2. Update Truestep.")
                           .arg(settings.name)
                           .arg(listText(unknownSettings)));
}

void RunHistory::add(const Event& event)
{
    if (const auto* step = std::get_if<StepRecord>(&event))
        steps.push_back(*step);
    else if (const auto* metric = std::get_if<MetricRecord>(&event))
        metrics.push_back(*metric);
    else if (const auto* other = std::get_if<RunEvent>(&event))
        events.push_back(*other);
    else if (const auto* use = std::get_if<DeviceUse>(&event))
        devices.push_back(*use);
}

} // namespace truestep
