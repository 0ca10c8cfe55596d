#include "trainer/trainer.h"

#include <ATen/ops/zeros.h>
#include <nlohmann/json.hpp>

#include <chrono>

namespace truestep {
namespace {

/// Evaluation's results have these rows, and a column for each example.
enum ResultRow : std::uint8_t { LossSum, CorrectTargets, PredictionSum, ResultRows };

template <class Clock>
double secondsOn()
{
    return std::chrono::duration<double>(Clock::now().time_since_epoch()).count();
}

} // namespace

Trainer::Trainer(Job job, const Group& group, Hooks hooks)
    : m_job(std::move(job)), m_group(group), m_hooks(std::move(hooks)), m_data(m_job.openData()),
      m_plan(m_job.settings, m_data.train.size()),
      m_model(m_job.settings, m_job.modelFolder, m_data.train.cache->facts().labelNames, group.device()),
      m_optimizer(m_job.settings, m_model.parameters(), m_model.ops())
{
}

void Trainer::run()
{
    const bool complete = train();
    if (m_group.leads())
        m_model.save(m_job.outputFolder / Job::modelFolderName);
    report(ModelSaved{complete});
}

bool Trainer::train()
{
    bool going = evaluate(0);
    for (std::int64_t step = 0; going && !m_plan.finished(step);) {
        going = trainStep(++step);
        if (going && m_plan.evaluationDue(step))
            going = evaluate(step);
    }
    return going;
}

bool Trainer::trainStep(std::int64_t step)
{
    const double started = secondsOn<std::chrono::steady_clock>();
    const ExampleList examples = m_plan.examplesOf(step);
    const auto shares = m_job.placement().split(m_data.train, examples);
    StepRecord record{.step = step,
                      .epoch = m_plan.epochsAfter(step),
                      .examples = std::ssize(examples),
                      .learningRate = m_plan.learningRate(step)};
    for (const MicroBatches& share : shares)
        record.microBatches += std::ssize(share);
    for (const std::int64_t index : examples) {
        record.tokens += std::ssize(m_data.train[index].tokens);
        record.targets += m_data.train[index].targets;
    }

    // Every pass divides by the targets of the whole step, so plain sums over passes and ranks are the answer.
    const auto targets = static_cast<double>(record.targets);
    const RandomKey epochKey = RandomKey(m_job.settings.seed).with("dropout").with(m_plan.epochOf(step));
    const Tensor totals = newTotals(1);
    const bool going = runPasses(shares[m_group.rank()], {.step = step}, totals, [&](const ExampleList& microBatch) {
        if (const auto batch = m_model.batch(m_data.train, microBatch, epochKey))
            totals[0].add_(m_model.run(*batch, 1 / targets).losses.sum(at::kDouble));
    });
    if (!going)
        return false;
    record.loss = totals[0].item().toDouble() / targets;
    update(record);
    record.wallTime = secondsOn<std::chrono::system_clock>();
    record.seconds = secondsOn<std::chrono::steady_clock>() - started;
    report(record);

    if (constexpr int mostInARow = 5; m_nonFiniteInARow >= mostInARow)
        throw failure(Message::tr("The loss or its gradient was not finite for %1 steps in a row, up to step %2. Lower "
                                  "learning_rate, or add warmup_steps.")
                          .arg(mostInARow)
                          .arg(step));
    return true;
}

void Trainer::update(StepRecord& record)
{
    if (record.targets == 0) {
        record.status = step_status::noTargets;
        record.gradNorm = std::nan("");
        return;
    }
    const Tensor& gradients = m_model.parameters().gradients();
    m_group.sum(gradients);
    record.gradNorm = m_model.ops().norm(gradients);
    const bool finite = std::isfinite(record.loss) && std::isfinite(record.gradNorm);
    record.status = finite ? step_status::ok : step_status::nonFinite;
    m_nonFiniteInARow = finite ? 0 : m_nonFiniteInARow + 1;
    if (finite)
        m_optimizer.update(record.learningRate, record.gradNorm);
    else
        gradients.zero_();
}

bool Trainer::evaluate(std::int64_t step)
{
    const std::int64_t count = m_data.eval.size();
    if (count == 0)
        return true;
    // A rank fills in its own examples' columns and leaves the others at zero, so the sum gathers each one once.
    const Tensor totals = newTotals(ResultRows * count);
    const Tensor results = totals.slice(0, 0, -1).view({ResultRows, count});
    const auto shares = m_job.placement().split(m_data.eval, countUpTo(count));
    const bool going = runPasses(shares[m_group.rank()], {.evaluating = true, .step = step}, totals,
                                 [&](const ExampleList& microBatch) {
                                     const auto batch = m_model.batch(m_data.eval, microBatch, {});
                                     if (!batch)
                                         return;
                                     const Scores scores = m_model.run(*batch, {});
                                     const auto add = [&](ResultRow row, const Tensor& values) {
                                         results[row].index_add_(0, batch->targetExamples, values.to(at::kDouble));
                                     };
                                     add(LossSum, scores.losses);
                                     add(CorrectTargets, scores.predictions.eq(batch->labels));
                                     add(PredictionSum, scores.predictions);
                                 });
    if (going && m_group.leads())
        reportEvaluation(step, results.cpu());
    return going;
}

void Trainer::reportEvaluation(std::int64_t step, const Tensor& results) const
{
    const std::vector<std::string>& labelNames = m_data.train.cache->facts().labelNames;
    const auto values = results.accessor<double, 2>();
    StagedFile predictions(m_job.outputFolder / Job::predictionsFileName);
    double targets = 0;
    for (std::int64_t index = 0; index < m_data.eval.size(); ++index) {
        const Example example = m_data.eval[index];
        targets += example.targets;
        Json row{
            {"line", example.line}, {"targets", example.targets}, {"loss", values[LossSum][index] / example.targets}};
        if (!labelNames.empty() && example.targets > 0) {
            row["label"] = labelNames[example.label];
            row["prediction"] = labelNames[static_cast<size_t>(values[PredictionSum][index])];
        }
        predictions.write(jsonText(row) + "\n");
    }
    predictions.commit();
    report(MetricRecord{step, "eval/loss", results[LossSum].sum().item().toDouble() / targets});
    report(MetricRecord{step, "eval/accuracy", results[CorrectTargets].sum().item().toDouble() / targets});
    report(MetricRecord{step, "eval/examples", static_cast<double>(m_data.eval.size())});
}

bool Trainer::runPasses(const MicroBatches& microBatches, PassBegun progress, const Tensor& totals,
                        const std::function<void(const ExampleList&)>& pass) const
{
    progress.microBatches = std::ssize(microBatches);
    for (const ExampleList& microBatch : microBatches) {
        if (m_hooks.stopRequested())
            break;
        ++progress.microBatch;
        report(progress);
        pass(microBatch);
    }
    totals[-1].fill_(progress.microBatch < progress.microBatches || (microBatches.empty() && m_hooks.stopRequested()));
    m_group.sum(totals);
    return totals[-1].item().toDouble() == 0;
}

void Trainer::report(const Event& event) const
{
    if (m_group.leads())
        m_hooks.report(event);
}

Tensor Trainer::newTotals(std::int64_t count) const
{
    return at::zeros({count + 1}, at::TensorOptions(at::kDouble).device(m_group.device()));
}

} // namespace truestep
