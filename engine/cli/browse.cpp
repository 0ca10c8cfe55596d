// The commands that read the run log, or make requests through it.
#include "cli/commands.h"
#include "cli/console.h"
#include "exports/tables.h"
#include "interchange/settings_file.h"
#include "preflight/finding.h"
#include "report/run_fields.h"
#include "report/run_text.h"
#include "report/verdict_text.h"
#include "runlog/run_weights.h"

#include <QThread>
#include <nlohmann/json.hpp>

#include <ranges>

namespace truestep {
namespace {

Json withSize(Json run, double bytes)
{
    run["disk_bytes"] = std::llround(bytes);
    return run;
}

std::optional<Verdict> verdictIfAny(const RunRecord& run, const RunLog& log)
{
    try {
        return run.active() || run.imported() ? std::nullopt : std::optional(verdictOf(run, log, {}));
    } catch (const std::exception&) {
        return {}; // A run whose files are gone must still be shown.
    }
}

} // namespace

void printRun(const Invocation& call, const RunLog& log, RunId id)
{
    const RunRecord run = withPresentModel(log.run(id), log.home());
    const RunHistory history{.metrics = log.history().metrics(id), .events = log.history().events(id)};
    const double size = diskBytesOf(log.home().runFolder(id));
    const std::optional<Verdict> verdict = verdictIfAny(run, log);
    if (call.json) {
        Json json = withSize(runJson(run, history), size);
        json["result"] = verdict ? verdictJson(*verdict) : Json();
        return printJson(json);
    }
    QList<QStringList> rows{{translated(Message::tr("Run %1").arg(id)), QString::fromStdString(run.settings.name)}};
    for (const auto& [label, value] : RunText::outcome(run, history, log.blocks().tally(id)))
        rows.append({label, value});
    rows.append({translated(Message::tr("Size on disk")), QString::fromStdString(sizeText(size))});
    printTable(rows);
    if (verdict)
        printVerdict(*verdict);
}

ExitStatus endCommand(const Invocation& call, RunState state)
{
    const RunLog log = call.openLog();
    const RunRecord run = log.find(call.operands[0].toStdString());
    if (!run.active() || run.imported())
        throw badInput(Message::tr("The run \"%1\" is neither queued nor training, so there is nothing to end.")
                           .arg(run.settings.name));
    log.requestEnd(run.id, state);
    const RunActivity ending{.ending = state};
    for (StatusLine status; log.run(run.id).active(); log.noticeInterrupted()) {
        status.show(RunText::position(run, &ending));
        QThread::msleep(50);
    }
    printRun(call, log, run.id);
    return log.run(run.id).state == RunState::Failed ? Failed : Done;
}

void printRuns(const Invocation& call, const std::function<bool(const RunRecord&)>& wanted)
{
    Json list = Json::array();
    const bool chosen = call.options.optionNames().contains("columns");
    std::vector<RunField> fields;
    QList<QStringList> rows{{}};
    for (const std::string& key :
         chosen ? commaSeparated(call.options.value("columns").toStdString()) : RunField::usualKeys())
        rows[0] << fields.emplace_back(key).title();
    const RunList runs = call.openLog().runs();
    for (const auto& run : std::views::reverse(runs)) {
        if (!wanted(*run))
            continue;
        if (call.json)
            list.push_back(withSize(runJson(*run), run->diskBytes));
        else
            std::ranges::transform(fields, std::back_inserter(rows.emplace_back()),
                                   [&](const RunField& field) { return field.text(*run); });
    }
    if (call.json)
        printJson(list);
    else if (!runs.empty())
        printTable(rows);
    else
        printLine(translated(Message::tr("No runs yet. Try: truestep train --example")));
}

ExitStatus runsCommand(const Invocation& call)
{
    const RunFilter filter(call.operands.join(' '));
    double size = 0;
    printRuns(call, [&](const RunRecord& run) {
        size += run.diskBytes;
        return filter.accepts(run);
    });
    if (!call.json && size > 0)
        StatusLine().note(
            translated(Message::tr("All runs take %1 on disk, and the cache %2. \"truestep clean\" frees checkpoints.")
                           .arg(sizeText(size))
                           .arg(sizeText(diskBytesOf(call.home.cache())))));
    return Done;
}

ExitStatus showCommand(const Invocation& call)
{
    const RunLog log = call.openLog();
    const RunRecord run = log.find(call.operands[0].toStdString());
    printRun(call, log, run.id);
    if (!call.json)
        printLine("\n" + QString::fromStdString(settingsYaml(knownSettings(run))).trimmed());
    return Done;
}

ExitStatus annotateCommand(const Invocation& call)
{
    const RunLog log = call.openLog();
    const RunRecord run = log.find(call.operands[0].toStdString());
    const auto given = [&](const char* option) {
        return call.options.isSet(option) ? std::optional(call.options.value(option).trimmed().toStdString())
                                          : std::nullopt;
    };
    log.annotate(run.id, {given("name"), given("tags"), given("note")});
    log.backUp(run.id);
    printRun(call, log, run.id);
    return Done;
}

ExitStatus settingsCommand(const Invocation& call)
{
    if (call.json) {
        printJson(settingsToJson(defaultSettings()));
        return Done;
    }
    std::optional<Setting::Group> group;
    for (const Setting& setting : settingsSchema()) {
        if (std::exchange(group, setting.group) != setting.group)
            printLine("\n## " + translated(groupTitle(setting.group)) + "\n\n" +
                      translated(Message::tr("| key | default | meaning |")) + "\n|---|---|---|");
        const std::vector<std::string> choices = setting.allowedValues();
        const Message meaning = choices.empty()
                                    ? setting.help
                                    : Message::tr("%1 One of: %2.").arg(setting.help.text()).arg(listText(choices));
        printLine(QString("| `%1` | %2 | %3 |").arg(setting.key, setting.initial, translated(meaning)));
    }
    return Done;
}

} // namespace truestep
