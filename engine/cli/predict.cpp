#include "cli/commands.h"
#include "cli/console.h"
#include "exports/row_copies.h"
#include "jobs/prediction.h"
#include "report/run_text.h"

namespace truestep {
namespace {

ExitStatus writeLabelled(const Invocation& call, const LabellingRequest& request, const RunLog& log)
{
    StatusLine status;
    const Labelled outcome = labelFiles(request, log, status.progress());
    status.warn(outcome.notices);
    status.clear();
    if (call.json)
        printJson({{"output", request.output.string()}, {"rows", outcome.rows}, {"blank_rows", outcome.blankRows}});
    else
        printLine(translated(outcome.summary(request.output)));
    return Done;
}

} // namespace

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
    const RunId id = log.find(call.operands[0].toStdString()).id;
    const RunSettings given = parseSettings(flagsOf(call), {});
    const std::string files = call.operands[1].toStdString();
    countInterruptions();
    if (call.options.isSet("output"))
        return writeLabelled(
            call, {id, files, call.options.value("output").toStdString(), given, options, call.options.isSet("force")},
            log);

    const WeightsInUse model = useWeights(log, id, WhichWeights::Model, status.progress());
    const PredictionJob job(PlacedModel(model, false, given.devices, call.home, status.progress()), files, given,
                            options, call.home, status.progress());
    status.warn(job.notices());
    std::int64_t loops = 0;
    const auto print = [&](const Answer& answer, std::int64_t done) {
        status.clear();
        loops += answer.loops() ? 1 : 0;
        printJson(answer.json(), -1);
        status.show(translated(Message::tr("Row %1 of %2").arg(done).arg(job.rows().size())),
                    static_cast<double>(done) / static_cast<double>(job.rows().size()));
    };
    job.run(
        call.home, print, [] { return interruptions() > 0; }, [&](const Message& note) { status.warn({note}); });
    if (loops > 0)
        status.warn({Message::tr("Answers that repeat themselves until they are cut off: %1. Train for longer, or try "
                                 "--repetition_penalty 1.1.")
                         .arg(loops)});
    return interruptions() > 0 ? Interrupted : Done;
}

} // namespace truestep
