#include "cli/commands.h"
#include "cli/console.h"
#include "jobs/prediction.h"
#include "jobs/unlogged_job.h"
#include "report/run_text.h"

namespace truestep {

ExitStatus predictCommand(const Invocation& call)
{
    bool valid = false;
    bool validPenalty = false;
    const Prediction options{call.count("max_new_tokens", 1), call.options.isSet("logits"),
                             call.options.value("temperature").toDouble(&valid),
                             call.options.value("repetition_penalty").toDouble(&validPenalty)};
    if (!valid || !std::isfinite(options.temperature) || options.temperature < 0)
        throw badInput(Message::tr("--temperature is \"%1\". Give a number, at least 0.")
                           .arg(call.options.value("temperature").toStdString()));
    if (!validPenalty || !std::isfinite(options.repetitionPenalty) || options.repetitionPenalty <= 0)
        throw badInput(Message::tr("--repetition_penalty is \"%1\". Give a number above 0, such as 1.1.")
                           .arg(call.options.value("repetition_penalty").toStdString()));
    StatusLine status;
    const RunLog log = call.openLog();
    const WeightsInUse model =
        useWeights(log, log.find(call.operands[0].toStdString()).id, WhichWeights::Model, status.progress());
    const PredictionJob job(model, false, call.operands[1].toStdString(), options, parseSettings(flagsOf(call), {}),
                            call.home, status.progress());
    status.warn(job.preparation().notices);
    if (const std::int64_t cut = job.rows().cache->facts().truncatedRows; cut > 0)
        status.note(translated(
            Message::tr("Rows cut to the run's %1 tokens: %2").arg(model.run.settings.maxLength.value_or(0)).arg(cut)));

    WindowJoiner windows(job.rows());
    std::int64_t loops = 0;
    const auto print = [&](const Event& event) {
        const auto& predicted = std::get<Predicted>(event);
        status.clear();
        if (const auto whole = windows.add(predicted)) {
            const Answer answer = job.answer(*whole);
            loops += answer.loops() ? 1 : 0;
            printJson(answer.json(), -1);
        }
        status.show(translated(Message::tr("Row %1 of %2").arg(predicted.example + 1).arg(job.rows().size())),
                    static_cast<double>(predicted.example + 1) / static_cast<double>(job.rows().size()));
    };
    countInterruptions();
    runUnlogged(
        job.preparation(), call.home, print, [] { return interruptions() > 0; },
        [&](const Message& note) { status.warn({note}); });
    if (loops > 0)
        status.warn({Message::tr("Answers that repeat themselves until they are cut off: %1. Train for longer, or try "
                                 "--repetition_penalty 1.1.")
                         .arg(loops)});
    return interruptions() > 0 ? Interrupted : Done;
}

} // namespace truestep
