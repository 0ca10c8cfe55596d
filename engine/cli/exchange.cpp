// The commands that write for other tools and people, or read what other tools wrote.
#include "cli/commands.h"
#include "cli/console.h"
#include "exports/export.h"
#include "exports/tables.h"
#include "interchange/import.h"
#include "report/run_text.h"

#include <QThread>
#include <nlohmann/json.hpp>

namespace truestep {
namespace {

Message exportModelTo(const Invocation& call, const RunLog& log, const std::vector<RunId>& runs, const fs::path& folder)
{
    const QString which = call.options.value("model");
    if ((which != "last" && which != "best") || runs.size() > 1)
        throw badInput(Message::tr("Export the model of one run, with --model last or --model best."));
    countInterruptions();
    const RunRecord run = log.run(runs[0]);
    const bool best = call.options.isSet("model") ? which == "best"
                                                  : run.settings.loadBestModelAtEnd && run.latest(bestStepMetric) > 0;
    return exportModelOf(log, runs[0], {best, call.options.isSet("adapter")}, folder, StatusLine().progress());
}

} // namespace

ExitStatus exportCommand(const Invocation& call)
{
    const std::string output = call.options.value("output").toStdString();
    if (output.empty())
        throw badInput(Message::tr("No file to write is named. Add --output summary.html, or another name."));
    const RunLog log = call.openLog();
    std::vector<RunId> runs;
    for (const QString& operand : call.operands)
        runs.push_back(log.find(operand.toStdString()).id);
    Message outcome = Message::tr("Wrote %1").arg(output);
    if (call.options.isSet("model") || call.options.isSet("adapter"))
        outcome = exportModelTo(call, log, runs, output);
    else
        exportRuns(
            log, runs, output,
            {call.options.isSet("examples"), call.options.value("chart").toStdString(), call.options.isSet("force")},
            call.draw);
    if (call.json)
        printJson({{"output", fs::absolute(output).string()}, {"runs", runs}});
    else
        printLine(translated(outcome));
    return Done;
}

ExitStatus importCommand(const Invocation& call)
{
    const bool follows = call.options.isSet("follow");
    Importer importer(call.operands[0].toStdString(), call.options.value("name").toStdString(), follows);
    const RunLog log = call.openLog();
    countInterruptions();
    for (StatusLine status;; QThread::msleep(500)) {
        Json list = Json::array();
        for (const auto [id, hasNews] : importer.update(log, status.progress())) {
            const RunRecord run = log.run(id);
            status.clear();
            list.push_back(runJson(run));
            const Message outcome = hasNews ? Message::tr("Imported %1 as run %2, up to step %3.")
                                            : Message::tr("Nothing new for %1: run %2 has it all, up to step %3.");
            if (!call.json)
                printLine(translated(outcome.arg(run.settings.name).arg(id).arg(run.lastStep)));
        }
        if (call.json && !list.empty())
            printJson(list, follows ? -1 : 2);
        if (!follows || interruptions() > 0)
            return follows ? Interrupted : Done;
    }
}

} // namespace truestep
