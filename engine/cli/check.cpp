// The commands that look at data and settings before there is a run.

#include "cli/commands.h"
#include "cli/console.h"
#include "interchange/settings_file.h"
#include "interchange/trainer_arguments.h"
#include "jobs/device_probe.h"
#include "jobs/measurement.h"
#include "preflight/inspection.h"
#include "report/arithmetic.h"
#include "report/preflight_text.h"
#include "report/run_text.h"
#include "runs/example.h"

#include "interchange/sweep.h"
#include "jobs/branch.h"
#include <future>

namespace truestep {
namespace {

QString planText(const Preparation& preparation)
{
    const Arithmetic arithmetic(preparation.job.settings, preparation.facts);
    QString text = arithmetic.batches().join(' ') + "\n" + arithmetic.totals().join(' ');
    if (!preparation.chosen.empty())
        text += "\n" + translated(Message::tr("Chosen automatically:"));
    for (const auto& [key, value, why] : preparation.chosen)
        text += QString("\n    %1 %2. %3").arg(key.c_str(), value.c_str(), translated(why));
    return text;
}

QString suggestionsText(const ModelSuggestions& suggestions)
{
    QString text;
    for (const SuggestedModel& model : suggestions.models)
        text += QString("\n    --model %1\n        %2").arg(model.id.c_str(), PreflightText::suggestion(model));
    return text;
}

QString findingsText(const std::vector<Finding>& findings)
{
    constexpr size_t shownRows = 3;
    QString text;
    for (const Finding& finding : findings) {
        text += "\n! " + translated(finding.message);
        for (size_t row = 0; row < std::min(finding.rows.size(), shownRows); ++row)
            text += "\n    " + QString::fromStdString(finding.rows[row].text());
        if (const auto& fix = finding.fix)
            text +=
                "\n    " +
                translated(Message::tr("To settle it: --%1 %2").arg(fix->key).arg(shellWord(fix->value).toStdString()));
    }
    return text;
}

QString classesText(std::vector<Survey::ClassCount> classes)
{
    std::ranges::sort(classes, {},
                      [](const auto& each) { return std::pair(-each.train, std::string_view(each.name)); });
    std::vector<std::string> items(classes.size());
    std::ranges::transform(classes, items.begin(),
                           [](const auto& each) { return each.name + " " + countText(each.train).toStdString(); });
    return items.empty() ? "" : "\n" + translated(Message::tr("Classes in training: %1").arg(listText(items)));
}

/// "|" stands between tokens, and brackets around a target.
QString exampleText(const ExampleView& view)
{
    QStringList tokens;
    for (const ExampleView::Token& token : view.tokens) {
        const std::string text = token.text + (token.label.empty() ? "" : " → " + token.label);
        tokens << QString::fromStdString(token.target ? "⟦" + text + "⟧" : text).replace('\n', "↵");
    }
    return PreflightText::caption(view) + "\n" + tokens.join('|');
}

std::optional<ExampleView> wantedExample(const Invocation& call, const Examples& examples)
{
    if (!call.options.isSet("show"))
        return {};
    const std::int64_t number = call.count("show", 1);
    if (number > examples.size())
        throw badInput(
            Message::tr("--show is %1, and the last example is number %2.").arg(number).arg(examples.size()));
    return examples.view(number - 1);
}

struct CheckOutcome {
    Inspection inspection;
    Preparation preparation;
    std::vector<Finding> findings;
    std::optional<Measured> measured;
    std::optional<ExampleView> example;

    Json json() const
    {
        const RunSettings& settings = preparation.job.settings;
        Json json{{"total_steps", Plan(settings, preparation.facts.trainExamples).totalSteps()},
                  {"facts", factsToJson(preparation.facts)},
                  {"settings", settingsToJson(settings)},
                  {"findings", Json::array()}};
        json["chosen"] = Json::object();
        for (const Chosen& each : preparation.chosen)
            json["chosen"][each.key] = {{"value", findSetting(each.key).value(settings)}, {"why", each.why.text()}};
        std::ranges::transform(findings, std::back_inserter(json["findings"]), findingJson);
        json.update(surveyJson(inspection.survey));
        if (measured)
            json["estimate"] = {{"seconds", measured->seconds},
                                {"peak_bytes", measured->peakBytes},
                                {"capacity_bytes", measured->capacityBytes}};
        if (example)
            json["example"] = exampleJson(*example);
        if (inspection.badRow)
            json["error"] = inspection.badRow->what();
        return json;
    }

    QString text() const
    {
        QString text = planText(preparation) + "\n" + PreflightText::lengths(inspection.survey) +
                       classesText(inspection.survey.classes);
        for (const auto& [key, column] : inspection.inputs.data.columns)
            text += QString("\n%1: %2").arg(key.c_str(), column.c_str());
        if (measured)
            text += "\n" + PreflightText::measured(preparation.job.settings, *measured);
        return text + findingsText(findings) + (example ? "\n\n" + exampleText(*example) : "");
    }
};

std::vector<SweptRun> announceSweep(const Invocation& call, const RunSettings& given)
{
    std::vector<SweptRun> runs = expandSweep(given);
    if (given.sweep.empty())
        call.openLog().requireFreeName(given.name);
    else
        StatusLine().note(translated(Message::tr("Runs in the sweep: %1. The first:").arg(runs.size())));
    return runs;
}

SettingTexts textsOfFile(const fs::path& file, const Invocation& call)
{
    TrainerArguments arguments = readSettingsOrArguments(file, call.options.value("train_file").toStdString());
    if (!arguments.unmatched.empty()) {
        QString note =
            translated(Message::tr("Left out of %1, since Truestep has no counterpart:").arg(file.filename().string()));
        for (const std::string& each : arguments.unmatched)
            note += "\n    " + QString::fromStdString(each);
        StatusLine().note(note);
    }
    // A flag wins over the file, however that states the batch.
    if (call.options.isSet("batch_size"))
        std::erase_if(arguments.texts,
                      [](const auto& entry) { return entry.first == perDeviceKey || entry.first == accumulationKey; });
    return arguments.texts;
}

CheckOutcome check(const Invocation& call, const RunSettings& given, const Launcher& launcher)
{
    const std::vector<SweptRun> runs = announceSweep(call, given);
    const RunSettings& settings = runs[0].settings;
    StatusLine status;
    const Progress progress = status.progress();
    // A probe would wait for the other machines.
    const bool measures = !call.options.isSet("quick") && launcher.cluster.processes == 1;

    CheckOutcome outcome{inspectLeniently(settings, call.home, ModelParts::WeightsChecked, progress)};
    outcome.preparation = planRun(settings, outcome.inspection.inputs, probeDevices(), launcher);
    outcome.findings = outcome.inspection.findings(outcome.preparation, std::ssize(runs));
    outcome.example = wantedExample(call, *outcome.inspection.examples);
    if (measures && !outcome.inspection.badRow) {
        outcome.measured = measureRun(outcome.preparation, call.home, progress);
        std::ranges::copy(findingsOfMeasurement(settings, *outcome.measured), std::back_inserter(outcome.findings));
    }
    adoptMeasuredBudget(outcome.preparation, call.home);
    return outcome;
}

} // namespace

QStringList settingFlags()
{
    QStringList keys;
    for (const Setting& setting : settingsSchema())
        keys << setting.key;
    return keys << perDeviceKey << accumulationKey;
}

SettingTexts flagsOf(const Invocation& call)
{
    SettingTexts texts;
    for (const QString& key : settingFlags()) {
        if (call.options.optionNames().contains(key))
            texts.emplace_back(
                key.toStdString(),
                (key.endsWith("_file") ? call.options.values(key).join("; ") : call.options.value(key)).toStdString());
    }
    return texts;
}

RunSettings settingsOf(const Invocation& call, const Launcher& launcher)
{
    if (call.options.isSet("example"))
        call.home.create();
    SettingTexts texts = call.options.isSet("example") ? writeExample(call.home.example()) : SettingTexts();
    for (const QString& file : call.operands)
        std::ranges::copy(textsOfFile(file.toStdString(), call), std::back_inserter(texts));
    if (call.options.isSet("preset"))
        texts.emplace_back(presetKey, call.options.value("preset").toStdString());
    std::ranges::copy(flagsOf(call), std::back_inserter(texts));
    RunSettings given = resolveTexts(texts, launcher);
    if (!given.parent.empty()) {
        const RunLog log = call.openLog();
        const RunSettings inherited = settingsToBranch(log.find(given.parent), call.home, {});
        for (const Setting& setting : settingsSchema()) {
            if (setting.text(inherited) != setting.text(defaultSettings()))
                texts.emplace(texts.begin(), setting.key, setting.text(inherited));
        }
        given = withCheckedParent(resolveTexts(texts, launcher), log);
    }
    if (given.model.empty() && !given.trainFile.empty())
        throw badInput(Message::tr("model is not set. These suit the data and this machine:%1")
                           .arg(suggestionsText(suggestModels(given, probeDevices(), {})).toStdString()),
                       "model");
    return given;
}

void announceRun(const Invocation& call, const RunSettings& given, const Launcher& launcher)
{
    StatusLine status;
    const std::vector<SweptRun> runs = announceSweep(call, given);
    const RunSettings& settings = runs[0].settings;
    auto devices = std::async(std::launch::async, probeDevices);
    const Inspection inspection = inspect(settings, call.home, ModelParts::ConfigAndTokenizer, status.progress());
    Preparation preparation = planRun(settings, inspection.inputs, devices.get(), launcher);
    adoptMeasuredBudget(preparation, call.home);
    status.note(planText(preparation) + findingsText(inspection.findings(preparation, std::ssize(runs))));
}

ExitStatus checkCommand(const Invocation& call)
{
    const Launcher launcher = Launcher::fromEnvironment();
    countInterruptions();
    const CheckOutcome outcome = check(call, settingsOf(call, launcher), launcher);
    if (call.json)
        printJson(outcome.json());
    else
        printLine(outcome.text());
    if (!outcome.inspection.badRow)
        return Done;
    printError(outcome.inspection.badRow->what());
    return BadInput;
}

ExitStatus suggestCommand(const Invocation& call)
{
    RunSettings settings = parseSettings(flagsOf(call), {});
    settings.trainFile = call.operands.join("; ").toStdString();
    const ModelSuggestions suggestions = suggestModels(settings, probeDevices(), {});
    Json json{{"task", nameOf(suggestions.task)}, {"english", suggestions.english}};
    for (const SuggestedModel& model : suggestions.models)
        json["models"].push_back(
            {{"id", model.id}, {"weights", model.weights}, {"seconds", std::round(model.seconds)}});
    const Message heading =
        suggestions.english ? Message::tr("For %1, in English:") : Message::tr("For %1, in any language:");
    if (call.json)
        printJson(json);
    else
        printLine(translated(heading.arg(nameOf(suggestions.task))) + suggestionsText(suggestions));
    return Done;
}

ExitStatus previewCommand(const Invocation& call)
{
    const std::int64_t wanted = call.count("rows", 0);
    const RunSettings settings = parseSettings(flagsOf(call), {});
    StatusLine status;
    Json rows = Json::array();
    std::int64_t count = 0;
    for (const fs::path& file : dataFiles(call.operands.join("; ").toStdString())) {
        const auto visit = [&](const Row& row) {
            if (row.problem)
                throw badRow(file, row, *row.problem);
            if (++count > wanted)
                return;
            status.clear();
            if (call.json)
                rows.push_back(row.fields);
            else
                printLine(QString::fromStdString(jsonText(row.fields))); // At once: counting the rest may take long.
        };
        readRows(file, settings, visit, status.progress());
    }
    status.clear();
    if (call.json)
        printJson({{"row_count", count}, {"rows", rows}});
    else
        printLine(translated(Message::tr("Rows in all: %1").arg(countText(count).toStdString())));
    return Done;
}

} // namespace truestep
