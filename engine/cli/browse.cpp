// The commands that read the run log, or make requests through it.
#include "cli/commands.h"
#include "cli/console.h"
#include "data/settings_file.h"
#include "report/export.h"
#include "report/run_text.h"
#include "runlog/deletion.h"

#include <QThread>
#include <nlohmann/json.hpp>

#include <iostream>

namespace truestep {

void printRun(const Invocation& call, const RunLog& log, RunId id)
{
    const RunRecord run = log.run(id);
    if (call.json)
        return printJson(runJson(run, log.history(id, run.lastStep)));
    QList<QStringList> rows{{translated(Message::tr("Run %1").arg(id)), QString::fromStdString(run.settings.name)}};
    for (const auto& [label, value] : RunText::outcome(run, log.history(id)))
        rows.append({label, value});
    printTable(rows);
}

ExitStatus endCommand(const Invocation& call, const char* state)
{
    const RunLog log = call.openLog();
    const RunRecord run = log.find(call.operands[0].toStdString());
    if (!run.active())
        throw badInput(Message::tr("The run \"%1\" is neither queued nor training, so there is nothing to end.")
                           .arg(run.settings.name));
    log.requestEnd(run.id, state);
    const RunActivity ending{.ending = state};
    for (StatusLine status; log.run(run.id).active(); log.noticeInterrupted()) {
        status.show(RunText::position(run, &ending));
        QThread::msleep(50);
    }
    printRun(call, log, run.id);
    return log.run(run.id).state == run_state::failed ? Failed : Done;
}

ExitStatus deleteCommand(const Invocation& call)
{
    const RunLog log = call.openLog();
    const RunRecord run = log.find(call.operands[0].toStdString());
    if (run.active())
        throw badInput(Message::tr("The run \"%1\" is queued or training. Stop it first.").arg(run.settings.name));
    if (!call.options.isSet("yes")) {
        StatusLine().note(translated(
            Message::tr("Delete \"%1\", with its log, model and checkpoints? [y/N]").arg(run.settings.name)));
        if (std::string answer; !std::getline(std::cin, answer) ||
                                !QString::fromStdString(answer).trimmed().startsWith('y', Qt::CaseInsensitive))
            throw badInput(Message::tr("Nothing was deleted. Answer y, or add --yes."));
    }
    deleteRun(log, run.id);
    if (call.json)
        printJson({{"deleted", run.id}});
    else
        printLine(translated(Message::tr("Deleted %1").arg(run.settings.name)));
    return Done;
}

ExitStatus runsCommand(const Invocation& call)
{
    Json list = Json::array();
    QList<QStringList> rows{RunText::columnTitles()};
    for (const RunRecord& run : call.openLog().runs()) {
        if (call.json)
            list.push_back(runJson(run));
        else
            rows.append(RunText::columns(run));
    }
    if (call.json)
        printJson(list);
    else if (rows.size() > 1)
        printTable(rows);
    else
        printLine(translated(Message::tr("No runs yet. Try: truestep train --example")));
    return Done;
}

ExitStatus showCommand(const Invocation& call)
{
    const RunLog log = call.openLog();
    const RunRecord run = log.find(call.operands[0].toStdString());
    printRun(call, log, run.id);
    if (!call.json)
        printLine("\n" + QString::fromStdString(settingsYaml(run.settings)).trimmed());
    return Done;
}

ExitStatus exportCommand(const Invocation& call)
{
    const std::string output = call.options.value("output").toStdString();
    if (output.empty())
        throw badInput(Message::tr("No file to write is named. Add --output summary.md, or .json or .csv."));
    const RunLog log = call.openLog();
    std::vector<RunId> runs;
    for (const QString& operand : call.operands)
        runs.push_back(log.find(operand.toStdString()).id);
    exportRuns(log, runs, output);
    if (call.json)
        printJson({{"output", fs::absolute(output).string()}, {"runs", runs}});
    else
        printLine(translated(Message::tr("Wrote %1").arg(output)));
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
