#include "report/verdict_text.h"

#include "report/comparison_text.h"
#include "report/run_text.h"
#include "text/data_files.h"

namespace truestep {
namespace {

using ColumnKind = Listing::Column::Kind;
using BaselineKind = Assessment::Baseline::Kind;

Json concernJson(const Concern& concern)
{
    Json fix;
    for (const auto& [key, value] : concern.fix)
        fix[key] = value;
    return {{"kind", concern.kind}, {"message", concern.message.text()}, {"fix", fix}};
}

} // namespace

QString VerdictText::score(const Assessment& assessment, const std::string& files)
{
    const auto shown = [&](double value) { return RunText::metric(assessment.metric->logName(), value); };
    const QString title = translated(assessment.metric->label);
    QString sentence =
        files.empty()
            ? tr("%1 is %2 on %3 evaluation rows.").arg(title, shown(assessment.value), countText(assessment.rows))
            : tr("%1 is %2 on the %3 rows of %4.")
                  .arg(title, shown(assessment.value), countText(assessment.rows),
                       QString::fromStdString(fs::path(files).filename()));
    if (!std::isfinite(assessment.interval.low))
        return sentence;
    return sentence + ' ' +
           tr("The 95% interval is %1 to %2.").arg(shown(assessment.interval.low), shown(assessment.interval.high));
}

QString VerdictText::baselines(const Assessment& assessment)
{
    QStringList sentences;
    for (const auto& [kind, value] : assessment.baselines) {
        const QString sentence =
            kind == BaselineKind::CommonestClass ? tr("Always answering with the commonest class gives %1.")
            : kind == BaselineKind::FrozenModel  ? tr("The frozen model with a fitted head gives %1.")
                                                 : tr("Before training it was %1.");
        sentences << sentence.arg(RunText::metric(assessment.metric->logName(), value));
    }
    return sentences.join(' ');
}

QString VerdictText::samples(const Verdict& verdict)
{
    if (verdict.samples.empty())
        return {};
    const AnswerScores before = scoreAnswers(verdict.samples, &SampleAnswer::before);
    const AnswerScores after = scoreAnswers(verdict.samples, &SampleAnswer::after);
    return tr("On %1 sample prompts, ROUGE-L went from %2 to %3, and exact matches from %4 to %5.")
        .arg(countText(std::ssize(verdict.samples)), RunText::percent(before.rougeL), RunText::percent(after.rougeL),
             RunText::percent(before.exactMatch), RunText::percent(after.exactMatch));
}

QString VerdictText::notEvaluated()
{
    return tr("This model has not been evaluated. Score it on a labelled file to see how good it is.");
}

Listing VerdictText::classes(const Assessment& assessment)
{
    Listing listing{{{tr("Class")},
                     {tr("Precision"), ColumnKind::Share},
                     {tr("Recall"), ColumnKind::Share},
                     {tr("F1"), ColumnKind::Share},
                     {tr("Count"), ColumnKind::Plain}}};
    for (const auto& [name, tally] : assessment.classes)
        listing.rows.push_back({name, tally.precision(), tally.recall(), tally.f1(), std::llround(tally.labelled)});
    return listing;
}

Listing VerdictText::confusions(const Assessment& assessment)
{
    Listing listing{{{tr("Count"), ColumnKind::Plain}, {tr("Label")}, {tr("Predicted as")}}};
    for (const auto& [label, prediction, count] : assessment.confusions)
        listing.rows.push_back({count, label, prediction});
    return listing;
}

Listing VerdictText::thresholds(const Assessment& assessment)
{
    Listing listing{{{tr("Least probability"), ColumnKind::Share},
                     {tr("Rows kept"), ColumnKind::Share},
                     {tr("Their accuracy"), ColumnKind::Share}}};
    for (const auto& [probability, shareKept, accuracy] : assessment.thresholds)
        listing.rows.push_back({probability, shareKept, accuracy});
    return listing;
}

Listing VerdictText::answers(const std::vector<SampleAnswer>& samples, const std::vector<std::string>& prompts)
{
    Listing listing{{{tr("Row"), ColumnKind::Plain},
                     {tr("ROUGE-L"), ColumnKind::Share},
                     {tr("Prompt")},
                     {tr("Reference")},
                     {tr("Before training")},
                     {tr("After training")}}};
    for (size_t i = 0; i < samples.size(); ++i) {
        const SampleAnswer& each = samples[i];
        // The row's text ends with its answer.
        const std::string prompt = prompts.at(i).substr(0, prompts[i].rfind(each.reference));
        listing.rows.push_back(
            {each.row, rougeL(each.reference, each.after), prompt, each.reference, each.before, each.after});
    }
    return listing;
}

Listing VerdictText::suspects(const Suspects& found)
{
    Listing listing{{{tr("Row"), ColumnKind::Plain},
                     {tr("Label"), ColumnKind::Plain},
                     {tr("Suggested")},
                     {tr("Probability"), ColumnKind::Share},
                     {tr("Text")}}};
    for (const Suspect& each : found.rows)
        listing.rows.push_back({shownRowNumber(each.place.line, each.place.sheetRow), each.label, each.suggested,
                                each.probability, each.text});
    return listing;
}

Listing VerdictText::trials(const Improvement& outcome, const RunLog& log)
{
    Listing listing{{{tr("Run"), ColumnKind::Plain}, {tr("Score")}, {tr("State")}, {tr("Change")}}};
    for (const auto& [id, changes, stoppedEarly] : outcome.trials) {
        const RunRecord run = log.run(id);
        const std::string metric = run.headline().logName();
        const QString change = changes.size() == 1 ? QString::fromStdString(changes[0].first + " " + changes[0].second)
                                                   : tr("automatic settings");
        const bool cut = stoppedEarly && run.state != RunState::Finished;
        listing.rows.push_back({id, RunText::metric(metric, run.score(metric)).toStdString(),
                                (cut ? tr("Stopped early") : RunText::state(run.state)).toStdString(),
                                change.toStdString()});
    }
    return listing;
}

QStringList VerdictText::winner(RunId start, const Improvement& outcome, const RunLog& log, const Progress& progress)
{
    const RunRecord first = log.run(start);
    const RunRecord best = log.run(outcome.winner);
    const std::string metric = first.headline().logName();
    const QString name = QString::fromStdString(best.settings.name);
    if (outcome.trials.empty())
        return {tr("No other run fits in that time. This one took %1.")
                    .arg(RunText::duration(log.blocks().tally(start).elapsedSeconds))};
    if (best.id == start)
        return {tr("No trial beat \"%1\". More examples, or corrected labels, are the likeliest help.").arg(name)};
    return QStringList{tr("The winner is \"%1\": %2 %3, against %4.")
                           .arg(name, RunText::metricTitle(metric), RunText::metric(metric, best.score(metric)),
                                RunText::metric(metric, first.score(metric)))} +
           comparisonLines({first, best}, log.home(), progress) +
           QStringList{tr("It was picked on the evaluation rows, which flatters it. A test file gives a fair score.")};
}

Json assessmentJson(const Assessment& assessment)
{
    Json json{{"metric", assessment.metric->name},
              {"value", assessment.value},
              {"interval", {assessment.interval.low, assessment.interval.high}},
              {"rows", assessment.rows},
              {"baselines", Json::object()},
              {"classes", Json::array()},
              {"confusions", Json::array()},
              {"thresholds", Json::array()}};
    constexpr std::array kinds{"commonest_class", "frozen_model", "before_training"};
    for (const auto& [kind, value] : assessment.baselines)
        json["baselines"][kinds.at(static_cast<size_t>(kind))] = value;
    for (const auto& [name, tally] : assessment.classes)
        json["classes"].push_back({{"name", name},
                                   {"precision", tally.precision()},
                                   {"recall", tally.recall()},
                                   {"f1", tally.f1()},
                                   {"support", std::llround(tally.labelled)}});
    for (const auto& [label, prediction, count] : assessment.confusions)
        json["confusions"].push_back({{"label", label}, {"prediction", prediction}, {"count", count}});
    for (const auto& [probability, shareKept, accuracy] : assessment.thresholds)
        json["thresholds"].push_back({{"probability", probability}, {"kept", shareKept}, {"accuracy", accuracy}});
    return json;
}

Json verdictJson(const Verdict& verdict)
{
    Json json = verdict.assessment ? assessmentJson(*verdict.assessment) : Json::object();
    json["concerns"] = Json::array();
    std::ranges::transform(verdict.concerns, std::back_inserter(json["concerns"]), concernJson);
    for (const SampleAnswer& each : verdict.samples)
        json["samples"].push_back(
            {{"row", each.row}, {"reference", each.reference}, {"before", each.before}, {"after", each.after}});
    return json;
}

} // namespace truestep
