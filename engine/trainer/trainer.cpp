#include "trainer/trainer.h"

#include <ATen/ops/zeros.h>

#include <chrono>

namespace truestep {

namespace {

template <class Clock>
double secondsOn()
{
    return std::chrono::duration<double>(Clock::now().time_since_epoch()).count();
}

/// Through the system, since the file grows with the evaluation's rows.
void keepAsBest(const fs::path& folder)
{
    const fs::path staging = folder / (std::string(Job::bestPredictionsFileName) + ".part");
    fs::copy_file(folder / Job::predictionsFileName, staging, fs::copy_options::overwrite_existing);
    fs::rename(staging, folder / Job::bestPredictionsFileName);
}

} // namespace

Trainer::Trainer(const Job& job, const Group& group, const WorkerHooks& hooks)
    : m_job(job), m_group(group), m_hooks(hooks), m_data(job.openData()), m_plan(job.settings, m_data.train.size()),
      m_model(job, m_data.train.cache->facts().labelNames, group.rank(), group.device()),
      m_sampler(job.settings, m_model.spec()), m_passes(m_model, group, job.settings.gradientCheckpointing),
      m_optimizer(job.settings, m_model.parameters(), m_model.ops(), group),
      m_lossScale(m_model.parameters().narrowType() == at::kHalf),
      m_evaluator(job, m_data.eval, m_model, m_passes, group, hooks), m_best(job.settings),
      m_writer(job, m_model, group, m_data.train.cache->facts().endTokens)
{
}

void Trainer::run()
{
    const bool complete = train();
    const bool bestIsSaved = m_job.settings.loadBestModelAtEnd && m_best.step() > 0;
    m_writer.save(m_job.outputFolder / (bestIsSaved ? Job::lastModelFolderName : Job::modelFolderName));
    // No rank may leave while rank 0 could still fail to write.
    m_group.fromLeader(0);
    m_hooks.report(ModelSaved{complete});
}

bool Trainer::train()
{
    bool going = evaluate(0);
    for (std::int64_t step = 0; going && !m_plan.finished(step) && !m_best.outOfPatience();) {
        going = trainStep(++step);
        if (going && m_plan.evaluationDue(step))
            going = evaluate(step);
    }
    return going;
}

bool Trainer::trainStep(std::int64_t step)
{
    const double started = secondsOn<std::chrono::steady_clock>();
    StepRecord record{.step = step,
                      .epoch = m_plan.epochsAfter(step),
                      .examples = m_plan.examplesIn(step),
                      .learningRate = m_plan.learningRate(step)};
    ExampleList withTargets;
    for (const std::int64_t index : m_plan.examplesOf(step)) {
        const Sample sample = m_sampler(m_data.train, index, m_plan.epochOf(step));
        record.tokens += std::ssize(sample.tokens);
        record.targets += std::ssize(sample.targets);
        if (!sample.targets.empty())
            withTargets.push_back(index);
    }
    const auto shares = m_job.placement().split(m_data.train, withTargets);
    for (const auto& share : shares)
        record.microBatches += std::ssize(share);

    const double scale = m_lossScale.value();
    while (true) {
        if (!computeGradients(shares[m_model.parameters().share().shard], record))
            return false;
        // Every rank sees the same norm, so all of them take the step again.
        if (!std::isfinite(record.loss) || std::isfinite(record.gradNorm) || !m_lossScale.lower())
            break;
        m_optimizer.discardGradients();
    }
    update(record);
    if (record.status == step_status::nonFinite)
        m_lossScale.restore(scale);
    record.wallTime = secondsOn<std::chrono::system_clock>();
    record.seconds = secondsOn<std::chrono::steady_clock>() - started;
    m_hooks.report(record);

    if (constexpr int mostInARow = 5; m_nonFiniteInARow >= mostInARow)
        throw failure(Message::tr("The loss or its gradient was not finite for %1 steps in a row, up to step %2. Lower "
                                  "learning_rate, or add warmup_steps.")
                          .arg(mostInARow)
                          .arg(step));
    return true;
}

bool Trainer::computeGradients(const std::vector<ExampleList>& microBatches, StepRecord& record)
{
    enum Total : std::uint8_t { Loss, Squares, StopVotes, Count };
    const Tensor totals = at::zeros({Count}, m_model.parameters().wide().dtype(at::kDouble));
    const std::int64_t epoch = m_plan.epochOf(record.step);
    const auto begin = [&](std::int64_t index) {
        m_hooks.report(
            PassBegun{.step = record.step, .microBatch = index + 1, .microBatches = std::ssize(microBatches)});
        return m_model.batch(m_sampler(m_data.train, microBatches[index], epoch),
                             RandomKey(m_job.settings.seed).with("dropout").with(epoch));
    };
    const auto observe = [&](const Outputs& outputs) { totals[Loss].add_(outputs.losses.sum(at::kDouble)); };

    // Every pass divides by the targets of the whole step, so plain sums over passes and ranks are the answer.
    const auto targets = static_cast<double>(record.targets);
    const bool going =
        m_passes.train({std::ssize(microBatches), begin, observe, m_hooks.stopRequested}, m_lossScale.value() / targets,
                       [this](std::int64_t unit) { m_optimizer.beginSums(unit); });
    totals[StopVotes].fill_(!going);
    if (record.targets > 0)
        totals[Squares].copy_(m_optimizer.finishSums());
    m_group.sum(totals);

    const Tensor onHost = totals.cpu();
    record.loss = onHost[Loss].item().toDouble() / targets;
    record.gradNorm = std::sqrt(onHost[Squares].item().toDouble()) / m_lossScale.value();
    return onHost[StopVotes].item().toDouble() == 0;
}

void Trainer::update(StepRecord& record)
{
    if (record.targets == 0) {
        record.status = step_status::noTargets;
        record.gradNorm = std::nan("");
        return;
    }
    const bool finite = std::isfinite(record.loss) && std::isfinite(record.gradNorm);
    record.status = finite ? step_status::ok : step_status::nonFinite;
    m_nonFiniteInARow = finite ? 0 : m_nonFiniteInARow + 1;
    if (!finite)
        return m_optimizer.discardGradients();
    m_optimizer.update(record.learningRate, record.gradNorm, m_lossScale.value());
    m_lossScale.recover();
}

bool Trainer::evaluate(std::int64_t step)
{
    if (m_data.eval.size() == 0)
        return true;
    const auto metrics = m_evaluator.run(step);
    if (!metrics)
        return false;
    std::ranges::for_each(*metrics, m_hooks.report);
    if (step == 0)
        return true;

    const auto deciding = std::ranges::find(*metrics, m_best.metric().logName(), &MetricRecord::name);
    if (m_best.add(step, m_group.fromLeader(deciding == metrics->end() ? std::nan("") : deciding->value))) {
        if (m_job.settings.loadBestModelAtEnd)
            m_writer.save(m_job.outputFolder / Job::modelFolderName);
        if (m_group.leads())
            keepAsBest(m_job.outputFolder);
    }
    m_hooks.report(MetricRecord{step, bestStepMetric, static_cast<double>(m_best.step())});
    return true;
}

} // namespace truestep
