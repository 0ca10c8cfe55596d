#include "cli/commands.h"
#include "cli/console.h"
#include "report/run_text.h"
#include "supervisor/prediction.h"
#include "supervisor/unlogged_job.h"

namespace truestep {

ExitStatus predictCommand(const Invocation& call)
{
    bool valid = false;
    const Prediction options{call.count("max_new_tokens", 1), call.options.isSet("logits"),
                             call.options.value("temperature").toDouble(&valid), !call.options.isSet("allow_loops")};
    if (!valid || !std::isfinite(options.temperature) || options.temperature < 0)
        throw badInput(Message::tr("--temperature is \"%1\". Give a number, at least 0.")
                           .arg(call.options.value("temperature").toStdString()));
    const RunRecord run = call.openLog().find(call.operands[0].toStdString());
    StatusLine status;
    const PredictionJob job(run, latestWeights(run, call.home), call.operands[1].toStdString(), options,
                            parseSettings(flagsOf(call), {}), call.home, status.progress());
    status.warn(job.preparation().notices);
    if (const std::int64_t cut = job.rows().cache->facts().truncatedRows; cut > 0)
        status.note(translated(
            Message::tr("Rows cut to the run's %1 tokens: %2").arg(run.settings.maxLength.value_or(0)).arg(cut)));

    WindowJoiner windows(job.rows());
    const auto print = [&](const Event& event) {
        const auto& predicted = std::get<Predicted>(event);
        status.clear();
        if (const auto whole = windows.add(predicted))
            printJson(job.answer(*whole), -1);
        status.show(translated(Message::tr("Row %1 of %2").arg(predicted.example + 1).arg(job.rows().size())),
                    static_cast<double>(predicted.example + 1) / static_cast<double>(job.rows().size()));
    };
    countInterruptions();
    runUnlogged(
        job.preparation(), call.home, print, [] { return interruptions() > 0; },
        [&](const Message& note) { status.warn({note}); });
    return interruptions() > 0 ? Interrupted : Done;
}

} // namespace truestep
