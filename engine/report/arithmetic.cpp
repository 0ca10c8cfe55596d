#include "report/arithmetic.h"

#include "contract/placement.h"
#include "report/run_text.h"

namespace truestep {
namespace {

/// Qt's plural forms take an int.
int asCount(std::int64_t count)
{
    return static_cast<int>(std::min<std::int64_t>(count, std::numeric_limits<int>::max()));
}

} // namespace

QString Arithmetic::step() const
{
    const std::int64_t batch =
        m_facts.trainExamples > 0 ? std::min(m_settings.batchSize, m_facts.trainExamples) : m_settings.batchSize;
    const Placement placement = Placement::of(m_settings, m_facts.processes);
    const std::int64_t ranks = placement.replicas;
    const QString examples = tr("%Ln example(s)", nullptr, asCount(batch));
    const QString devices = placement.stages > 1 ? tr("1 pipeline of %Ln device(s)", nullptr, placement.stages)
                                                 : tr("%Ln device(s)", nullptr, asCount(ranks));
    if (!m_settings.microBatchSize) {
        if (m_facts.tokenBudget == 0)
            return tr("%1 a step, on %2.").arg(examples, devices);
        return tr("%1 a step, in micro-batches of up to %2 tokens, on %3.")
            .arg(examples, countText(m_facts.tokenBudget), devices);
    }
    const std::int64_t share = divideRoundingUp(batch, ranks);
    const std::int64_t size = std::min(*m_settings.microBatchSize, share);
    const std::int64_t passes = divideRoundingUp(share, size);
    return (size * passes * ranks == batch ? tr("%1 a step = %2 a micro-batch x %3 accumulated x %4.")
                                           : tr("%1 a step, within %2 a micro-batch x %3 accumulated x %4."))
        .arg(examples, countText(size), countText(passes), devices);
}

QStringList Arithmetic::batches() const
{
    if (m_facts.trainExamples == 0)
        return {step()};
    const Plan plan(m_settings, m_facts.trainExamples);
    const auto steps = [](std::int64_t count) { return tr("%Ln step(s)", nullptr, asCount(count)); };
    const auto examples = [](std::int64_t count) { return tr("%Ln example(s)", nullptr, asCount(count)); };

    const std::int64_t last = plan.examplesIn(plan.stepsPerEpoch());
    const bool even = last == plan.examplesIn(1);
    const QString epoch = even ? tr("%1 an epoch.").arg(steps(plan.stepsPerEpoch()))
                               : tr("%1 an epoch, the last with %2.").arg(steps(plan.stepsPerEpoch()), examples(last));
    const std::int64_t interval = plan.evaluationInterval();
    if (m_facts.evalExamples == 0)
        return {step(), epoch, tr("Nothing is held out, so there is no evaluation.")};
    if (interval >= plan.totalSteps())
        return {step(), epoch, tr("Evaluates at the start and at the end.")};
    const std::int64_t seen = interval / plan.stepsPerEpoch() * m_facts.trainExamples +
                              interval % plan.stepsPerEpoch() * m_settings.batchSize;
    return {step(), epoch, tr("Evaluates every %1 = %2.").arg(steps(interval), examples(seen))};
}

QStringList Arithmetic::totals() const
{
    if (m_facts.trainExamples == 0)
        return {};
    const Plan plan(m_settings, m_facts.trainExamples);
    QStringList lines{tr("%Ln step(s) in all, in %1 on %2.", nullptr, asCount(plan.totalSteps()))
                          .arg(nameOf(m_settings.precision), QString::fromStdString(m_settings.devices)),
                      tr("%Ln example(s) to train on, %1 to evaluate on.", nullptr, asCount(m_facts.trainExamples))
                          .arg(countText(m_facts.evalExamples))};
    if (plan.warmupSteps() > 0)
        lines.insert(1, tr("Warms up for %Ln step(s).", nullptr, asCount(plan.warmupSteps())));
    if (!m_settings.parent.empty())
        lines.prepend(tr("Branches from run %1.").arg(QString::fromStdString(m_settings.parent)));
    else if (m_settings.fromScratch)
        lines.prepend(tr("Starts from random weights."));
    if (m_settings.loraRank > 0)
        lines << tr("Trains adapters of rank %1.").arg(m_settings.loraRank);
    if (m_settings.earlyStoppingPatience > 0)
        lines << tr("Ends early after %Ln evaluation(s) without a new best.", nullptr,
                    asCount(m_settings.earlyStoppingPatience));
    if (m_facts.classes > 0)
        lines << tr("%Ln class(es).", nullptr, asCount(m_facts.classes));
    if (m_facts.truncatedRows > 0)
        lines << tr("%Ln row(s) cut to %1 tokens.", nullptr, asCount(m_facts.truncatedRows))
                     .arg(countText(m_settings.maxLength.value_or(0)));
    if (m_facts.skippedRows > 0)
        lines << tr("%Ln bad row(s) left out.", nullptr, asCount(m_facts.skippedRows));
    if (!m_settings.excludeRows.empty())
        lines << tr("Does not learn from lines %1.")
                     .arg(QString::fromStdString(listText(commaSeparated(m_settings.excludeRows))));
    if (m_facts.droppedRows > 0)
        lines << tr("%Ln duplicate(s) left out.", nullptr, asCount(m_facts.droppedRows));
    return lines;
}

} // namespace truestep
