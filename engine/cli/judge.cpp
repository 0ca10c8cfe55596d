// The commands that tell how good a run's model is, and how to get a better one.
#include "cli/commands.h"
#include "cli/console.h"
#include "exports/row_copies.h"
#include "interchange/settings_file.h"
#include "jobs/scoring.h"
#include "report/comparison_text.h"
#include "report/run_text.h"
#include "report/verdict_text.h"
#include "runs/engine.h"

#include "base/random.h"

namespace truestep {
namespace {

void printListing(const Listing& listing, size_t mostRows)
{
    if (listing.rows.empty())
        return;
    printLine({});
    printTable(listing.lines(mostRows));
}

void printDetails(const Assessment& assessment)
{
    printListing(VerdictText::classes(assessment), assessment.classes.size());
    printListing(VerdictText::confusions(assessment), 10);
    printListing(VerdictText::thresholds(assessment), assessment.thresholds.size());
}

struct ScoredRun {
    RunRecord run;
    FileScore score;
};

ScoredRun scoreRun(const Invocation& call, const RunLog& log, const QString& name)
{
    StatusLine status;
    const WeightsInUse model = useWeights(log, log.find(name.toStdString()).id, WhichWeights::Model, status.progress());
    const std::string files = locatedText("test_file", call.operands[1].toStdString(), ".");
    ScoredRun scored{model.run, scoreFiles(model, files, parseSettings(flagsOf(call), {}), log, status.progress())};
    status.warn(scored.score.notices);
    if (scored.score.skippedRows > 0)
        status.warn({Message::tr("Rows that cannot be used: %1.").arg(scored.score.skippedRows)});
    return scored;
}

Json scoreJson(const FileScore& score, const Assessment& assessment, const std::vector<PairedDifference>& differences)
{
    Json json{{"metrics", Json::object()}, {"skipped_rows", score.skippedRows}};
    for (const auto& [name, value] : score.metrics) {
        if (const MetricInfo* metric = findMetric(name))
            json["metrics"][metric->name] = value;
    }
    json.update(assessmentJson(assessment));
    for (const auto& [metric, other, own, interval] : differences)
        json["against"][metric] = {
            {"value", other}, {"difference", own - other}, {"interval", {interval.low, interval.high}}};
    return json;
}

} // namespace

void printVerdict(const Verdict& verdict)
{
    QStringList lines{VerdictText::samples(verdict)};
    if (verdict.assessment)
        lines =
            QStringList{VerdictText::score(*verdict.assessment), VerdictText::baselines(*verdict.assessment)} + lines;
    for (const Concern& concern : verdict.concerns) {
        lines << "! " + translated(concern.message);
        std::string flags;
        for (const auto& [key, value] : concern.fix)
            flags.append(" --").append(key).append(" ").append(value);
        if (!flags.empty())
            lines << "    " + translated(Message::tr("For the next run:%1").arg(flags));
    }
    lines.removeAll(QString());
    if (!lines.isEmpty())
        printLine("\n" + lines.join('\n'));
}

ExitStatus evaluateCommand(const Invocation& call)
{
    const RunLog log = call.openLog();
    countInterruptions();
    const auto [run, score] = scoreRun(call, log, call.operands[0]);
    const Assessment assessment = assess(run, score.predictions, {});
    std::vector<PairedDifference> differences;
    if (call.options.isSet("against")) {
        const ScoredRun other = scoreRun(call, log, call.options.value("against"));
        differences = compareSheets(run, sheetOf(other.run, other.score.predictions, {}),
                                    sheetOf(run, score.predictions, {}), {});
    }
    if (call.json) {
        printJson(scoreJson(score, assessment, differences));
        return Done;
    }
    printLine((VerdictText::score(assessment, score.files) + '\n' + VerdictText::baselines(assessment)).trimmed() +
              '\n');
    QList<QStringList> metrics;
    for (const MetricInfo& info : metricCatalog()) {
        if (const auto found = score.metrics.find(info.logName()); found != score.metrics.end())
            metrics.append({translated(info.label), RunText::metric(found->first, found->second)});
    }
    printTable(metrics);
    printDetails(assessment);
    if (!differences.empty())
        printLine("\n" +
                  translated(Message::tr("Against \"%1\", with 95% paired bootstrap intervals:")
                                 .arg(log.find(call.options.value("against").toStdString()).settings.name)) +
                  "\n" + differenceLines(differences).join('\n'));
    return Done;
}

ExitStatus suspectsCommand(const Invocation& call)
{
    const RunLog log = call.openLog();
    const bool forPeople = !call.json && !call.options.isSet("output");
    const std::int64_t most = call.options.isSet("rows") ? call.count("rows", 1) : forPeople ? 30 : INT64_MAX;
    countInterruptions();
    const Suspects found = findSuspects(log, log.find(call.operands[0].toStdString()).id, most,
                                        parseSettings(flagsOf(call), {}).devices, StatusLine().progress());
    const Listing listing = VerdictText::suspects(found);
    if (call.options.isSet("output"))
        exportListing(listing, countUpTo<int>(std::ssize(found.rows)), call.options.value("output").toStdString(),
                      call.options.isSet("force"), log);
    if (!call.json) {
        printLine(translated(Message::tr("Rows checked: %1. Suspect: %2.").arg(found.checked).arg(found.count)));
        printListing(listing, forPeople ? listing.rows.size() : 10);
        return Done;
    }
    Json json{{"checked", found.checked}, {"rows", Json::array()}};
    for (const Suspect& each : found.rows)
        json["rows"].push_back({{"file", each.place.file.string()},
                                {"line", each.place.line},
                                {"row", each.place.sheetRow > 0 ? each.place.sheetRow : each.place.line},
                                {"label", each.label},
                                {"suggested", each.suggested},
                                {"probability", each.probability},
                                {"label_probability", each.labelProbability},
                                {"text", each.text}});
    printJson(json);
    return Done;
}

ExitStatus improveCommand(const Invocation& call)
{
    bool valid = false;
    const double minutes = call.options.value("minutes").toDouble(&valid);
    if (!valid || !(minutes > 0) || !std::isfinite(minutes))
        throw badInput(Message::tr("--minutes is \"%1\". Give a number above 0.")
                           .arg(call.options.value("minutes").toStdString()));
    const RunLog log = call.openLog();
    const RunId id = log.find(call.operands[0].toStdString()).id;
    countInterruptions();
    Engine engine(call.home);
    const Improvement outcome = improveRun(
        id, 60 * minutes, call.home, [&](RunId trial) { engine.adoptQueuedRuns(trial); }, StatusLine().progress());
    if (call.json) {
        Json json{{"winner", outcome.winner}, {"trials", Json::array()}};
        for (const auto& [trial, changes, stoppedEarly] : outcome.trials) {
            const RunRecord run = log.run(trial);
            json["trials"].push_back({{"id", trial},
                                      {"state", nameOf(run.state)},
                                      {"score", run.score(run.headline().logName())},
                                      {"changes", Json::object_t(changes.begin(), changes.end())}});
        }
        printJson(json);
    } else {
        printLine(VerdictText::winner(id, outcome, log, {}).join('\n'));
        printListing(VerdictText::trials(outcome, log), outcome.trials.size());
    }
    return interruptions() > 0 ? Interrupted : Done;
}

} // namespace truestep
