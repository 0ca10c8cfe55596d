// The commands that free disk space.
#include "cli/commands.h"
#include "cli/console.h"
#include "data/cache_folder.h"
#include "preflight/finding.h"
#include "report/run_text.h"
#include "runlog/retention.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace truestep {
namespace {

void requireConsent(const Invocation& call, const Message& question)
{
    if (call.options.isSet("yes"))
        return;
    StatusLine().note(translated(question));
    if (std::string answer; !std::getline(std::cin, answer) ||
                            !QString::fromStdString(answer).trimmed().startsWith('y', Qt::CaseInsensitive))
        throw badInput(Message::tr("Nothing was deleted. Answer y, or add --yes."));
}

} // namespace

ExitStatus deleteCommand(const Invocation& call)
{
    const RunRecord run = call.openLog().find(call.operands[0].toStdString());
    if (run.active())
        throw badInput(Message::tr("The run \"%1\" is queued or training. Stop it first.").arg(run.settings.name));
    requireConsent(call,
                   Message::tr("Delete \"%1\", with its log, model and checkpoints? [y/N]").arg(run.settings.name));
    deleteRun(call.home, run.id);
    if (call.json)
        printJson({{"deleted", run.id}});
    else
        printLine(translated(Message::tr("Deleted %1").arg(run.settings.name)));
    return Done;
}

ExitStatus cleanCommand(const Invocation& call)
{
    const RunLog log = call.openLog();
    RunList runs = call.operands.isEmpty() ? log.runs({}, RunLog::Sizes::Unmeasured) : RunList();
    for (const QString& operand : call.operands)
        runs.push_back(std::make_shared<RunRecord>(log.find(operand.toStdString())));
    if (const double freeable = freeableBytes(log, runs); freeable > 0)
        requireConsent(call, Message::tr("%1 Remove them? [y/N]").arg(RunText::offerToFree(freeable).toStdString()));
    const double freed = freeCheckpoints(log, runs) + removeStaleCaches(call.home.cache());
    if (call.json)
        printJson({{"freed_bytes", std::llround(freed)}});
    else
        printLine(translated(Message::tr("Freed %1").arg(sizeText(freed))));
    return Done;
}

} // namespace truestep
