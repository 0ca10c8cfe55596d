#include "report/run_text.h"

#include "preflight/finding.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace truestep {
namespace {

QString absentText()
{
    return QStringLiteral("–");
}

} // namespace

QString translated(const Message& message)
{
    return QString::fromStdString(message.text());
}

QString countText(std::int64_t count)
{
    return QLocale().toString(static_cast<qlonglong>(count));
}

QString sumText(double count)
{
    return std::isfinite(count) ? countText(std::llround(count)) : absentText();
}

QString figureText(double value)
{
    if (!std::isfinite(value))
        return absentText();
    const double size = std::abs(value);
    if (size != 0 && (size < 1e-3 || size >= 1e9))
        return QLocale().toString(value, 'e', 2).toLower();
    return QLocale().toString(value, 'f',
                              size == 0 ? 0 : std::max(0, 3 - static_cast<int>(std::floor(std::log10(size)))));
}

QString shellWord(const std::string& text)
{
    static const QRegularExpression plain(R"(\A[\w./,:+-]+\z)");
    return plain.match(QString::fromStdString(text)).hasMatch()
               ? QString::fromStdString(text)
               : "'" + QString::fromStdString(text).replace("'", R"('\'')") + "'";
}

QString RunText::state(RunState state)
{
    switch (state) {
    case RunState::None: break;
    case RunState::Queued: return tr("Queued");
    case RunState::Preparing: return tr("Preparing");
    case RunState::Running: return tr("Running");
    case RunState::Paused: return tr("Paused");
    case RunState::Finished: return tr("Finished");
    case RunState::Stopped: return tr("Stopped");
    case RunState::Interrupted: return tr("Interrupted");
    case RunState::Failed: return tr("Failed");
    }
    return {};
}

QString RunText::duration(double seconds)
{
    if (!std::isfinite(seconds))
        return absentText();
    const std::int64_t whole = std::llround(seconds);
    if (whole < 60)
        return tr("%1 s").arg(whole);
    if (whole < 3600)
        return tr("%1 min %2 s").arg(whole / 60).arg(whole % 60);
    return tr("%1 h %2 min").arg(whole / 3600).arg(whole / 60 % 60);
}

QString RunText::percent(double share)
{
    return std::isfinite(share) ? tr("%1%").arg(QLocale().toString(100 * share, 'f', 2)) : absentText();
}

QString RunText::metricTitle(const std::string& name)
{
    const std::map<std::string, QString> titles{{step_curve::loss, tr("Training loss")},
                                                {step_curve::learningRate, tr("Learning rate")},
                                                {step_curve::gradNorm, tr("Gradient norm")},
                                                {step_curve::speed, tr("Tokens/s")},
                                                {"eval/loss", tr("Evaluation loss")}};
    if (titles.contains(name))
        return titles.at(name);
    if (name.starts_with(testMetricPrefix) && findMetric(name))
        return tr("%1 on the test file").arg(translated(findMetric(name)->label));
    return findMetric(name) ? translated(findMetric(name)->label) : QString::fromStdString(name);
}

QString RunText::metric(const std::string& name, double value)
{
    const MetricInfo* info = findMetric(name);
    return info && info->scale == MetricInfo::Scale::Share ? percent(value) : figureText(value);
}

QString RunText::axisTitle(XAxis axis)
{
    return QStringList{tr("Step"), tr("Epoch"), tr("Examples"), tr("Tokens"), tr("Seconds")}.at(static_cast<int>(axis));
}

QString RunText::steps(const RunRecord& run)
{
    if (run.totalSteps > 0)
        return tr("%1 of %2").arg(countText(run.lastStep), countText(run.totalSteps));
    return run.lastStep > 0 ? countText(run.lastStep) : absentText();
}

QString RunText::localTime(const std::string& isoTime)
{
    return QDateTime::fromString(QString::fromStdString(isoTime), Qt::ISODate)
        .toLocalTime()
        .toString("yyyy-MM-dd HH:mm");
}

QString RunText::event(const RunEvent& event)
{
    return tr("Step %1: %2").arg(countText(event.step), translated(event.message));
}

QString RunText::activity(const Activity& work)
{
    if (work.total == 0)
        return translated(work.what);
    return tr("%1: %2% of %3")
        .arg(translated(work.what), countText(100 * work.done / work.total),
             QLocale().formattedDataSize(work.total, 1, QLocale::DataSizeSIFormat));
}

QString RunText::position(const RunRecord& run, const RunActivity* now)
{
    if (now && now->ending)
        return now->ending == RunState::Paused ? tr("Pausing, and saving a checkpoint")
                                               : tr("Stopping, and saving the weights");
    if (const auto* work = now ? std::get_if<Activity>(&now->doing) : nullptr)
        return RunText::activity(*work);
    if (run.imported())
        return tr("Imported from %1").arg(QString::fromStdString(run.source));
    if (run.totalSteps == 0)
        return run.state == RunState::Queued ? tr("Waiting for the runs before it") : tr("Not started");

    const auto* pass = now ? std::get_if<PassBegun>(&now->doing) : nullptr;
    const Plan plan(run.settings, run.facts.trainExamples);
    const std::int64_t step = pass ? pass->step : run.lastStep;
    QStringList parts{tr("Epoch %1 of %2")
                          .arg(countText(plan.epochOf(std::max<std::int64_t>(step, 1)) + 1),
                               countText(plan.epochOf(run.totalSteps) + 1)),
                      tr("step %1 of %2").arg(countText(step), countText(run.totalSteps))};
    if (pass)
        parts << (pass->evaluating ? tr("evaluating, micro-batch %1 of %2") : tr("micro-batch %1 of %2"))
                     .arg(countText(pass->microBatch), countText(pass->microBatches));
    if (run.state == RunState::Finished && run.lastStep < run.totalSteps)
        parts << tr("ended early, for want of a new best");
    return parts.join(QStringLiteral(" · "));
}

RunText::Facts RunText::outcome(const RunRecord& run, const RunHistory& history, const RunTally& tally)
{
    Facts facts{{tr("State"), state(run.state)}, {tr("Started"), localTime(run.createdAt)}, {tr("Steps"), steps(run)}};
    if (!run.error.empty())
        facts.insert(1, {tr("Error"), QString::fromStdString(run.error)});
    const auto lastOf = [&](const std::string& name) {
        return std::ranges::find(history.metrics.rbegin(), history.metrics.rend(), name, &MetricRecord::name);
    };
    for (const MetricInfo& info : metricCatalog()) {
        const auto first = std::ranges::find(history.metrics, info.logName(), &MetricRecord::name);
        if (first == history.metrics.end())
            continue;
        const MetricRecord& last = *lastOf(first->name);
        facts.append({metricTitle(last.name), tr("%1 at step %2 (at the start: %3)")
                                                  .arg(metric(last.name, last.value), countText(last.step),
                                                       metric(last.name, first->step == 0 ? first->value : qQNaN()))});
    }
    if (const std::string test = std::string(testMetricPrefix) + run.headline().name; std::isfinite(run.latest(test)))
        facts.append({metricTitle(test), metric(test, run.latest(test))});
    if (const auto best = lastOf(bestStepMetric); best != history.metrics.rend() && best->value > 0)
        facts.append(
            {run.settings.loadBestModelAtEnd ? tr("Model kept") : tr("Best evaluation"),
             tr("Step %1, by %2").arg(countText(std::llround(best->value)), metricForBestModel(run.settings).name)});
    if (tally.steps > 0)
        facts.append({{tr("Last training loss"), figureText(run.loss)},
                      {tr("Examples seen"), sumText(tally.examples)},
                      {tr("Tokens seen"), sumText(tally.tokens)},
                      {tr("Speed"), tr("%1 tokens/s").arg(figureText(tally.tokensPerSecond()))},
                      {tr("Time"), duration(tally.elapsedSeconds)}});
    constexpr qsizetype mostEvents = 10;
    const qsizetype firstEvent = facts.size();
    for (auto each = history.events.rbegin(); each != history.events.rend() && facts.size() < firstEvent + mostEvents;
         ++each) {
        if (each->kind != event_kind::checkpoint)
            facts.insert(firstEvent, {tr("Event"), event(*each)});
    }
    if (!run.unknownSettings.empty())
        facts.append({tr("Unknown settings"), QString::fromStdString(listText(run.unknownSettings))});
    if (!run.modelDir.empty())
        facts.append({tr("Model folder"), QString::fromStdString(run.modelDir)});
    if (!run.modelDir.empty() && run.modelStep >= 0)
        facts.append({tr("Model weights"), modelWeights(run, history)});
    return facts;
}

QString RunText::modelWeights(const RunRecord& run, const RunHistory& history)
{
    const std::string name = run.headline().logName();
    const auto score = std::ranges::find_if(
        history.metrics, [&](const MetricRecord& each) { return each.name == name && each.step == run.modelStep; });
    return tr("Step %1: %2")
        .arg(countText(run.modelStep), score == history.metrics.end()
                                           ? tr("not evaluated")
                                           : metricTitle(name) + " " + metric(name, score->value));
}

QString RunText::offerToFree(double bytes)
{
    return tr("Checkpoints take about %1 that can be freed. Models and the best weights stay, and unfinished runs can "
              "still resume. A branch of a finished run would start from the beginning.")
        .arg(QString::fromStdString(sizeText(bytes)));
}

QString withoutControlCharacters(const QString& text)
{
    return QString::fromStdString(withoutControlCharacters(text.toStdString()));
}

EvaluationTable::EvaluationTable(const RunCurves& curves) : m_curves(curves)
{
    for (const MetricInfo& info : metricCatalog()) {
        if (curves.find(info.logName()))
            m_names.push_back(info.logName());
    }
    for (const std::string& name : curves.names()) {
        if (name.starts_with("eval/") && !findMetric(name) && name != "eval/examples")
            m_names.push_back(name);
    }
    if (!m_names.empty())
        m_longest = std::ranges::max(m_names, {}, [&](const std::string& name) { return curves.stepsOf(name).size(); });
}

QStringList EvaluationTable::titles() const
{
    QStringList titles{RunText::axisTitle(XAxis::Step)};
    std::ranges::transform(m_names, std::back_inserter(titles), RunText::metricTitle);
    return titles;
}

QStringList EvaluationTable::row(size_t index) const
{
    const double step = m_curves.stepsOf(m_longest)[index];
    QStringList cells{sumText(step)};
    for (const std::string& name : m_names) {
        const size_t at = m_curves.stepsOf(name).nearest(step);
        cells << RunText::metric(name, m_curves.stepsOf(name)[at] == step ? m_curves.find(name)->value(at) : qQNaN());
    }
    return cells;
}

} // namespace truestep
