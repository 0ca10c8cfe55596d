#include "report/export.h"

#include "data/settings_file.h"
#include "report/arithmetic.h"
#include "report/run_text.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

#include <set>

namespace truestep {
namespace {

struct ExportedRun {
    RunRecord record;
    RunHistory history;
};
using ExportedRuns = std::vector<ExportedRun>;

/// As in the `steps` view.
std::array<std::pair<const char*, Json>, 12> stepFields(const StepRecord& s)
{
    return {{{"step", s.step},
             {"epoch", s.epoch},
             {"micro_batches", s.microBatches},
             {"examples", s.examples},
             {"tokens", s.tokens},
             {"targets", s.targets},
             {"loss", s.loss},
             {"learning_rate", s.learningRate},
             {"grad_norm", s.gradNorm},
             {"wall_time", s.wallTime},
             {"status", s.status},
             {"seconds", s.seconds}}};
}

/// The steps are written one by one, a line each: as one tree they would take a kilobyte apiece.
std::string jsonSummary(const ExportedRuns& runs)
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

/// Quoted, and with an apostrophe before what a spreadsheet would take for a formula.
std::string csvText(const std::string& text)
{
    const bool formula = text.find_first_of("=+-@\t\r") == 0;
    return (formula ? "\"'" : "\"") + QByteArray::fromStdString(text).replace('"', "\"\"").toStdString() + "\"";
}

std::string csvCell(const Json& value)
{
    if (value.is_number_float())
        return std::isfinite(value.get<double>()) ? numberText(value) : "";
    return value.is_string() ? value.get<std::string>() : value.dump();
}

/// A row a step, with that step's metrics beside it. Step 0 has metrics only.
void appendCsvRows(std::string& csv, const ExportedRun& run, const std::set<std::string>& metricNames)
{
    std::map<std::pair<std::int64_t, std::string>, std::string> metrics;
    for (const MetricRecord& metric : run.history.metrics)
        metrics[{metric.step, metric.name}] = std::isfinite(metric.value) ? numberText(metric.value) : "NaN";
    const std::string start = std::to_string(run.record.id) + "," + csvText(run.record.settings.name);
    const auto addRow = [&](const StepRecord& step) {
        csv += start;
        for (const auto& [name, value] : stepFields(step))
            csv += "," + (step.step > 0 || name == std::string_view("step") ? csvCell(value) : "");
        for (const std::string& name : metricNames) {
            const auto found = metrics.find({step.step, name});
            csv += "," + (found == metrics.end() ? "" : found->second);
        }
        csv += '\n';
    };
    if (!metrics.empty())
        addRow({});
    std::ranges::for_each(run.history.steps, addRow);
}

std::string csvSummary(const ExportedRuns& runs)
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

class MarkdownSummary {
    Q_DECLARE_TR_FUNCTIONS(MarkdownSummary)

public:
    static std::string of(const ExportedRuns& runs)
    {
        QStringList sections;
        for (const auto& [record, history] : runs)
            sections << section(record, history);
        return sections.join('\n').toStdString();
    }

private:
    static QString escaped(const QString& text)
    {
        static const QRegularExpression markup(R"(([\\`*_\[\]<>|#&~!$@]|:(?=//)|(?<=www)\.))");
        return text.simplified().replace(markup, R"(\\1)");
    }

    static QString table(const QList<QStringList>& rows)
    {
        QStringList lines;
        for (QStringList row : rows) {
            std::ranges::transform(row, row.begin(), escaped);
            lines << "| " + row.join(" | ") + " |";
        }
        lines.insert(1, "|" + QString("---|").repeated(rows[0].size()));
        return lines.join('\n') + "\n\n";
    }

    static QString evaluations(const RunHistory& history)
    {
        return history.metrics.empty()
                   ? QString()
                   : "## " + tr("Evaluations") + "\n\n" + table(RunText::evaluations(history.metrics));
    }

    static QString section(const RunRecord& run, const RunHistory& history)
    {
        QList<QStringList> outcome{{tr("Run"), QString::number(run.id)}};
        for (const auto& [label, value] : RunText::outcome(run, history))
            outcome.append({label, value});
        const Arithmetic arithmetic(run.settings, run.facts);
        // Indented, where no text of the user's can close the block.
        const QString yaml =
            "    " + QString::fromStdString(settingsYaml(run.settings)).trimmed().replace("\n", "\n    ");
        return "# " + escaped(QString::fromStdString(run.settings.name)) + "\n\n" + table(outcome) +
               escaped((arithmetic.batches() + arithmetic.totals()).join(' ')) + "\n\n" + evaluations(history) + "## " +
               tr("Settings") + "\n\n" + yaml + "\n";
    }
};

} // namespace

Json runJson(const RunRecord& run)
{
    const auto textOrNull = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    return {{"id", run.id},
            {"name", run.settings.name},
            {"state", run.state},
            {"task", run.settings.task},
            {"model", run.settings.model},
            {"created_at", run.createdAt},
            {"total_steps", run.totalSteps > 0 ? Json(run.totalSteps) : Json()},
            {"last_step", run.lastStep},
            {"loss", run.loss},
            {"eval_loss", run.evalLoss},
            {"eval_accuracy", run.evalAccuracy},
            {"model_dir", textOrNull(run.modelDir)},
            {"error", textOrNull(run.error)},
            {"facts", factsToJson(run.facts)},
            {"settings", settingsToJson(run.settings)}};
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

void exportRuns(const RunLog& log, const std::vector<RunId>& runs, const fs::path& path)
{
    const std::map<QString, std::string (*)(const ExportedRuns&)> formats{
        {".json", jsonSummary}, {".csv", csvSummary}, {".md", MarkdownSummary::of}};
    const auto format = formats.find(QString::fromStdString(path.extension()).toLower());
    if (format == formats.end())
        throw badInput(Message::tr("Cannot tell a format from the name %1. End it in .json, .csv or .md.")
                           .arg(path.filename().string()));
    ExportedRuns exported;
    for (const RunId id : runs)
        exported.push_back({log.run(id), log.history(id)});
    writeFile(path, format->second(exported));
}

} // namespace truestep
