#include "report/run_text.h"

#include <QDateTime>
#include <QLocale>
#include <QTranslator>

#include <cmath>

namespace truestep {
namespace {

QString absentText()
{
    return QStringLiteral("–");
}

} // namespace

void installTranslations()
{
    // The C locale would print 3200 for 3,200.
    if (QLocale().language() == QLocale::C)
        QLocale::setDefault(QLocale::English);
    // English has a file too, for its plural forms. A translator that is installed later is asked first.
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale()}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, "truestep", "_", ":/i18n"))
            QCoreApplication::installTranslator(translator);
    }
    Message::setTranslator(
        [](const std::string& source) { return QCoreApplication::translate("Message", source.c_str()).toStdString(); });
}

QString translated(const Message& message)
{
    return QString::fromStdString(message.text());
}

QString countText(std::int64_t count)
{
    return QLocale().toString(static_cast<qlonglong>(count));
}

QString figureText(double value)
{
    if (!std::isfinite(value))
        return absentText();
    const double size = std::abs(value);
    if (size != 0 && (size < 1e-3 || size >= 1e9))
        return QLocale().toString(value, 'e', 2);
    return QLocale().toString(value, 'f',
                              size == 0 ? 0 : std::max(0, 3 - static_cast<int>(std::floor(std::log10(size)))));
}

void RunTally::add(const RunHistory& history)
{
    for (const RunEvent& event : history.events) {
        if (event.kind == event_kind::resumed)
            resumeTimes.insert(event.wallTime);
    }
    for (const StepRecord& record : history.steps) {
        const auto resume = resumeTimes.upper_bound(lastTime);
        const bool follows = steps++ > 0 && (resume == resumeTimes.end() || *resume > record.wallTime);
        elapsedSeconds += follows ? record.wallTime - lastTime : record.seconds;
        examples += record.examples;
        tokens += record.tokens;
        epoch = record.epoch;
        trainingSeconds += record.seconds;
        lastTime = record.wallTime;
    }
}

double RunTally::secondsLeft(std::int64_t totalSteps) const
{
    return elapsedSeconds / static_cast<double>(steps) * static_cast<double>(totalSteps - steps);
}

QString RunText::state(const std::string& state)
{
    const std::map<std::string, QString> names{
        {run_state::queued, tr("Queued")},   {run_state::preparing, tr("Preparing")},
        {run_state::running, tr("Running")}, {run_state::finished, tr("Finished")},
        {run_state::stopped, tr("Stopped")}, {run_state::interrupted, tr("Interrupted")},
        {run_state::failed, tr("Failed")},   {run_state::paused, tr("Paused")}};
    return names.contains(state) ? names.at(state) : QString::fromStdString(state);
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

QString RunText::metric(const MetricInfo& info, double value)
{
    return info.scale == MetricInfo::Scale::Share ? percent(value) : figureText(value);
}

QList<QStringList> RunText::evaluations(const std::vector<MetricRecord>& metrics)
{
    std::map<std::int64_t, std::map<std::string, double>> byStep;
    for (const MetricRecord& record : metrics)
        byStep[record.step][record.name] = record.value;
    QList<QStringList> rows{{tr("Step")}};
    for (const auto& [step, values] : byStep)
        rows.append({countText(step)});
    for (const MetricInfo& info : metricCatalog()) {
        const std::string name = info.logName();
        if (std::ranges::count(metrics, name, &MetricRecord::name) == 0)
            continue;
        auto row = rows.begin();
        *row << translated(info.label);
        for (const auto& [step, values] : byStep)
            *++row << metric(info, values.contains(name) ? values.at(name) : qQNaN());
    }
    return rows;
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
    if (now && !now->ending.empty())
        return now->ending == run_state::paused ? tr("Pausing, and saving a checkpoint")
                                                : tr("Stopping, and saving the weights");
    if (const auto* work = now ? std::get_if<Activity>(&now->doing) : nullptr)
        return RunText::activity(*work);
    if (run.totalSteps == 0)
        return run.state == run_state::queued ? tr("Waiting for the runs before it") : tr("Not started");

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
    if (run.state == run_state::finished && run.lastStep < run.totalSteps)
        parts << tr("ended early, for want of a new best");
    return parts.join(QStringLiteral(" · "));
}

RunText::Facts RunText::outcome(const RunRecord& run, const RunHistory& history)
{
    RunTally tally;
    tally.add(history);
    Facts facts{{tr("State"), state(run.state)},
                {tr("Started"), localTime(run.createdAt)},
                {tr("Steps"), tr("%1 of %2").arg(countText(run.lastStep), countText(run.totalSteps))}};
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
        facts.append({first->name == "eval/loss" ? tr("Evaluation loss") : translated(info.label),
                      tr("%1 at step %2 (untrained: %3)")
                          .arg(metric(info, last.value), countText(last.step), metric(info, first->value))});
    }
    if (const auto best = lastOf(bestStepMetric); best != history.metrics.rend() && best->value > 0)
        facts.append(
            {run.settings.loadBestModelAtEnd ? tr("Model kept") : tr("Best evaluation"),
             tr("Step %1, by %2").arg(countText(std::llround(best->value)), metricForBestModel(run.settings).name)});
    if (tally.steps > 0)
        facts.append({{tr("Last training loss"), figureText(run.loss)},
                      {tr("Examples seen"), countText(tally.examples)},
                      {tr("Tokens seen"), countText(tally.tokens)},
                      {tr("Speed"), tr("%1 tokens/s").arg(figureText(tally.tokensPerSecond()))},
                      {tr("Time"), duration(tally.elapsedSeconds)}});
    constexpr qsizetype mostEvents = 10;
    const qsizetype firstEvent = facts.size();
    for (auto each = history.events.rbegin(); each != history.events.rend() && facts.size() < firstEvent + mostEvents;
         ++each) {
        if (each->kind != event_kind::checkpoint)
            facts.insert(firstEvent, {tr("Event"), event(*each)});
    }
    if (!run.modelDir.empty())
        facts.append({tr("Model folder"), QString::fromStdString(run.modelDir)});
    return facts;
}

QStringList RunText::columnTitles()
{
    return {tr("Id"),   tr("Name"),      tr("State"),    tr("Model"),  tr("Steps"),
            tr("Loss"), tr("Eval loss"), tr("Accuracy"), tr("Started")};
}

QStringList RunText::columns(const RunRecord& run)
{
    const fs::path model(run.settings.model);
    return {QString::number(run.id),
            QString::fromStdString(run.settings.name),
            state(run.state),
            QString::fromStdString(model.is_absolute() ? model.filename() : model),
            run.totalSteps > 0 ? tr("%1 of %2").arg(countText(run.lastStep), countText(run.totalSteps)) : absentText(),
            figureText(run.loss),
            figureText(run.evalLoss),
            percent(run.evalAccuracy),
            localTime(run.createdAt)};
}

} // namespace truestep
