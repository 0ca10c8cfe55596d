#include "exports/tables.h"

#include "exports/table_writer.h"
#include "runlog/run_log.h"

#include <QByteArray>
#include <nlohmann/json.hpp>

namespace truestep {
namespace {

/// As in the `steps` view.
std::array<std::pair<const char*, Json>, 12> stepFields(const StepRecord& s)
{
    const auto count = [](std::int64_t value) { return value == StepRecord::unknown ? Json() : Json(value); };
    return {{{"step", s.step},
             {"epoch", s.epoch},
             {"micro_batches", count(s.microBatches)},
             {"examples", count(s.examples)},
             {"tokens", count(s.tokens)},
             {"targets", count(s.targets)},
             {"loss", s.loss},
             {"learning_rate", s.learningRate},
             {"grad_norm", s.gradNorm},
             {"wall_time", s.wallTime},
             {"status", s.status},
             {"seconds", s.seconds}}};
}

/// A row a step, with that step's metrics beside it. Step 0, and in another tool's run any step, may have metrics only.
void appendCsvRows(std::string& csv, const ExportedRun& run, const std::set<std::string>& metricNames)
{
    const std::string start = std::to_string(run.record.id) + "," + csvText(run.record.settings.name);
    auto step = run.history.steps.begin();
    auto metric = run.history.metrics.begin();
    const auto stepAt = [](auto position, const auto& all) {
        return position == all.end() ? INT64_MAX : position->step;
    };
    while (step != run.history.steps.end() || metric != run.history.metrics.end()) {
        const std::int64_t number = std::min(stepAt(step, run.history.steps), stepAt(metric, run.history.metrics));
        const bool logged = stepAt(step, run.history.steps) == number;
        csv += start;
        for (const auto& [name, value] : stepFields(logged ? *step++ : StepRecord{number}))
            csv += "," + (logged || name == std::string_view("step") ? plainCellText(value) : "");
        for (const std::string& name : metricNames) {
            csv += ',';
            if (stepAt(metric, run.history.metrics) == number && metric->name == name) {
                csv += std::isfinite(metric->value) ? numberText(metric->value) : "NaN";
                ++metric;
            }
        }
        csv += '\n';
    }
}

} // namespace

Json runJson(const RunRecord& run)
{
    const auto textOrNull = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    return {{"id", run.id},
            {"name", run.settings.name},
            {"state", nameOf(run.state)},
            {"task", run.imported() ? "" : nameOf(run.settings.task)},
            {"model", run.settings.model},
            {"created_at", run.createdAt},
            {"total_steps", run.totalSteps > 0 ? Json(run.totalSteps) : Json()},
            {"last_step", run.lastStep},
            {"loss", run.loss},
            {"eval_loss", run.latest("eval/loss")},
            {"eval_accuracy", run.latest("eval/accuracy")},
            {"model_dir", textOrNull(run.modelDir)},
            {"model_step", run.modelDir.empty() || run.modelStep < 0 ? Json() : Json(run.modelStep)},
            {"error", textOrNull(run.error)},
            {"facts", factsToJson(run.facts)},
            {"tags", run.tags},
            {"note", run.note},
            {"source", textOrNull(run.source)},
            {"settings", knownSettings(run)}};
}

Json runJson(const RunRecord& run, const RunHistory& history)
{
    Json json = runJson(run);
    Json& list = json["metrics"] = Json::array();
    for (const MetricRecord& metric : history.metrics)
        list.push_back({{"step", metric.step}, {"name", metric.name}, {"value", metric.value}});
    json["events"] = Json::array();
    for (const RunEvent& event : history.events)
        json["events"].push_back({{"step", event.step},
                                  {"wall_time", event.wallTime},
                                  {"kind", event.kind},
                                  {"text", event.message.text()}});
    return json;
}

/// The steps are written one by one, a line each: as one tree they would take a kilobyte apiece.
std::string jsonOf(const ExportedRuns& runs)
{
    std::string text = R"({"format_version": 1, "runs": [)";
    for (const auto& [record, history] : runs) {
        text += (text.ends_with('[') ? "" : ", ") + jsonText(runJson(record, history), 1);
        text.replace(text.rfind("\n}"), 2, ",\n \"steps\": [");
        for (const StepRecord& step : history.steps) {
            const auto fields = stepFields(step);
            text += (text.ends_with('[') ? "\n  " : ",\n  ") + jsonText(Json::object_t(fields.begin(), fields.end()));
        }
        text += "\n ]\n}";
    }
    text += "]}\n";
    return text;
}

std::string csvOf(const ExportedRuns& runs)
{
    std::set<std::string> metricNames;
    for (const ExportedRun& run : runs) {
        for (const MetricRecord& metric : run.history.metrics)
            metricNames.insert(metric.name);
    }
    std::string csv = "run_id,run";
    for (const auto& [name, value] : stepFields({}))
        csv.append(",").append(name);
    for (const std::string& name : metricNames)
        csv += "," + csvText(name);
    csv += '\n';

    for (const ExportedRun& run : runs)
        appendCsvRows(csv, run, metricNames);
    return csv;
}

} // namespace truestep
