#include "trainer/trainer.h"

#include "trainer/head/head_fit.h"
#include "trainer/memory.h"
#include "trainer/step_totals.h"

#include <chrono>

namespace truestep {

namespace {

/// Through the system, since the file grows with the evaluation's rows.
void keepPredictionsAsBest(const fs::path& folder)
{
    const fs::path staging = folder / (std::string(Job::bestPredictionsFileName) + ".part");
    if (std::error_code problem;
        !fs::copy_file(folder / Job::predictionsFileName, staging, fs::copy_options::overwrite_existing, problem))
        throw writeFailure(staging);
    fs::rename(staging, folder / Job::bestPredictionsFileName);
}

} // namespace

Trainer::Trainer(const Job& job, const Group& group, const WorkerHooks& hooks)
    : TrainingRank(job, group, hooks), m_lossScale(m_model.parameters().narrowType() == at::kHalf, m_state),
      m_evaluator(job, m_data.eval, m_model, m_passes, group, hooks), m_best(job.settings, m_state),
      m_writer(job, m_model, group, hooks, m_data.train.cache->facts()),
      m_checkpoints(job, m_model, m_optimizer, m_writer, group, hooks), m_excluded(job.settings, "exclude_rows"),
      m_exampleLosses(job.outputFolder, m_plan.examplesIn(1)), m_meter(group.rank(), group.device())
{
}

void Trainer::run()
{
    m_checkpoints.restore(m_state);
    try {
        const bool complete = train();
        if (!complete)
            m_optimizer.discardGradients();
        m_checkpoints.finish(m_state, complete);
        // No rank may leave while rank 0 could still fail to write.
        m_group.barrier();
        m_hooks.report(ModelSaved{complete});
    } catch (const Diverged&) {
        throw divergence();
    } catch (const std::exception& error) {
        // The engine will start again with less. Several ranks cannot save now: the others wait in a collective.
        if (isOutOfMemory(error) && m_consistent && m_job.placement().ranks() == 1)
            m_checkpoints.save(m_state);
        throw;
    }
}

bool Trainer::train()
{
    bool going = startHead() && conclude();
    while (going && !m_plan.finished(m_state.step) && !m_best.outOfPatience())
        going = trainStep(m_state.step + 1) && conclude();
    return going;
}

bool Trainer::startHead()
{
    if (m_state.step > 0 || !fitsHead(m_job.settings, m_model))
        return true;
    const StateReader reader(m_job, m_model, m_passes, m_group, m_hooks);
    ExampleList examples = permutation(m_data.train.size(), RandomKey(m_job.settings.seed).with("head"));
    std::erase_if(examples, [&](std::int64_t index) { return m_excluded.contains(m_data.train, index); });
    return fitHead(reader, m_data.train, examples, m_shaping);
}

bool Trainer::conclude()
{
    const std::int64_t step = m_state.step;
    // A fitted head makes a model that may stay the best. It competes as step 1, whose rate is 0 under a warm-up.
    const bool competesAsFitted = step == 1 && m_job.settings.loadBestModelAtEnd && fitsHead(m_job.settings, m_model);
    const bool evaluationDue = m_plan.evaluationDue(step) || competesAsFitted;
    if (!m_state.evaluated && m_data.eval.size() > 0 && evaluationDue && !evaluate())
        return false;
    m_state.evaluated = true;
    m_meter.spent(&DeviceUse::evaluation);

    const bool due = m_checkpointOverdue || m_plan.checkpointDue(step);
    // Weights that may have diverged must not push the good ones out.
    if (due && !m_plan.finished(step) && m_state.nonFiniteInARow == 0)
        m_checkpoints.save(m_state);
    m_meter.spent(&DeviceUse::saving);
    if (const auto use = m_meter.take(step, m_plan.finished(step)))
        m_hooks.report(*use);
    return true;
}

bool Trainer::trainStep(std::int64_t step)
{
    const auto started = std::chrono::steady_clock::now();
    StepRecord record{.step = step, .epoch = m_plan.epochsAfter(step), .learningRate = m_plan.learningRate(step)};
    StepExamples examples;
    for (const std::int64_t index : m_plan.examplesOf(step)) {
        if (m_excluded.contains(m_data.train, index))
            continue;
        ++record.examples;
        const Sample sample = m_sampler(m_data.train, index, m_plan.epochOf(step));
        record.tokens += std::ssize(sample.tokens);
        record.targets += std::ssize(sample.targets);
        examples.weight += m_shaping.weightOf(sample);
        if (!sample.targets.empty())
            examples.indices.push_back(index);
    }
    const auto shares = m_job.placement().split(m_data.train, examples.indices);
    for (const auto& share : shares)
        record.microBatches += std::ssize(share);

    std::ranges::sort(examples.indices);
    const double scale = m_lossScale.value();
    while (true) {
        if (!computeGradients(shares[m_model.parameters().share().shard], record, examples)) {
            m_lossScale.restore(scale);
            return false;
        }
        // Every rank sees the same norm, so all of them take the step again.
        if (!std::isfinite(record.loss) || std::isfinite(record.gradNorm) || !m_lossScale.lower())
            break;
        m_optimizer.discardGradients();
    }
    m_consistent = false;
    update(record);
    m_meter.spent(&DeviceUse::update);
    if (m_group.leads())
        m_exampleLosses.write(step, examples.losses);
    if (record.status == step_status::nonFinite)
        m_lossScale.restore(scale);
    m_state.step = step;
    m_state.evaluated = false;
    m_state.score = TrainerState::noScore;

    record.wallTime = wallTimeNow();
    record.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    m_hooks.report(record);
    m_consistent = true;
    if (record.status == step_status::nonFinite)
        noteNonFinite(step, examples);
    if (constexpr int mostInARow = 5; m_state.nonFiniteInARow >= mostInARow)
        throw Diverged();
    return true;
}

bool Trainer::computeGradients(const std::vector<ExampleList>& microBatches, StepRecord& record, StepExamples& examples)
{
    const std::int64_t epoch = m_plan.epochOf(record.step);
    StepTotals totals(examples.indices, m_group.device());
    const auto begin = [&](std::int64_t index) {
        const std::vector<Sample> samples = m_sampler(m_data.train, microBatches[index], epoch);
        const PassBegun pass =
            following({.step = record.step, .microBatch = index, .microBatches = std::ssize(microBatches)}, samples);
        m_hooks.report(pass);
        m_meter.addTokens(pass.tokens);
        for (size_t i = 0; i < samples.size(); ++i)
            totals.addExample(microBatches[index][i], samples[i]);
        return m_model.batch(samples, DropoutKeys::of(m_job.settings.seed, epoch, record.step));
    };
    const auto observe = [&](const Outputs& outputs) { totals.addLosses(outputs.losses); };
    const Passes::Work work{std::ssize(microBatches), begin, observe, m_hooks.stopRequested};

    // Every pass divides by the targets of the whole step, so plain sums over passes and ranks are the answer.
    const bool complete = m_passes.train(work, m_lossScale.value() / examples.weight,
                                         [this](std::int64_t unit) { m_optimizer.beginSums(unit); });
    if (complete)
        totals.reduceLosses();
    m_meter.spent(&DeviceUse::passes);

    StepTotals::Sums sums = totals.sum({.squaredNorm = record.targets > 0 ? m_optimizer.finishSums() : Tensor(),
                                        .stops = !complete,
                                        .wantsCheckpoint = m_group.leads() && m_checkpoints.overdue()},
                                       m_group);
    m_meter.spent(m_job.placement().ranks() > 1 ? &DeviceUse::exchange : &DeviceUse::update);
    record.loss = sums.loss / examples.weight;
    record.gradNorm = std::sqrt(sums.squaredNorm) / m_lossScale.value();
    examples.losses = std::move(sums.exampleLosses);
    m_checkpointOverdue = sums.wantsCheckpoint;
    return !sums.stops;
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
    m_state.nonFiniteInARow = finite ? 0 : m_state.nonFiniteInARow + 1;
    if (!finite)
        return m_optimizer.discardGradients();
    m_optimizer.update(++m_state.updates, record.learningRate, record.gradNorm, m_lossScale.value());
    m_lossScale.recover();
}

void Trainer::noteNonFinite(std::int64_t step, const StepExamples& all) const
{
    // Where only the gradient was not finite, any of them may be the cause.
    ExampleList examples;
    for (const auto& [number, loss] : all.losses) {
        if (!std::isfinite(loss))
            examples.push_back(number - 1);
    }
    if (examples.empty())
        examples = all.indices;
    constexpr size_t mostNamed = 256;
    std::string lines;
    for (size_t index = 0; index < std::min(examples.size(), mostNamed); ++index)
        lines += (index > 0 ? ", " : "") + ListedRows::nameOf(m_data.train, examples[index]);
    m_hooks.report(RunEvent::now(step, event_kind::nonFinite,
                                 Message::tr("The loss or its gradient was not finite, so the weights stayed as they "
                                             "were. The suspect rows are at lines %1.")
                                     .arg(lines + (examples.size() > mostNamed ? ", ..." : ""))));
}

Error Trainer::divergence() const
{
    // The last step that was finite may be the one that spoiled the weights.
    const std::int64_t suspect = m_state.step - m_state.nonFiniteInARow;
    const auto checkpoints = Checkpoint::allOf(m_job.outputFolder);
    const auto good = std::ranges::find_if(checkpoints, [&](const Checkpoint& each) { return each.step < suspect; });
    const Message fallback = good == checkpoints.end()
                                 ? Message::tr("There is no checkpoint from before that.")
                                 : Message::tr("The last good checkpoint is %1.").arg(good->folder.string());
    return failure(Message::tr("The run diverged: after step %1 its numbers were not finite. Start a run with a lower "
                               "learning_rate, or with warmup_steps. %2")
                       .arg(suspect)
                       .arg(fallback.text()));
}

bool Trainer::evaluate()
{
    const std::int64_t step = m_state.step;
    const auto metrics = m_evaluator.run(step);
    if (!metrics)
        return false;
    m_consistent = false;
    if (step > 0) {
        const auto deciding = std::ranges::find(*metrics, m_best.metric().logName(), &MetricRecord::name);
        m_best.add(m_group.fromLeader(deciding == metrics->end() ? std::nan("") : deciding->value));
    }
    // First, so that the log never names a best evaluation whose weights are not there.
    if (step > 0 && m_state.bestStep == step) {
        m_meter.spent(&DeviceUse::evaluation);
        m_checkpoints.saveAsBest(step);
        if (m_group.leads())
            keepPredictionsAsBest(m_job.outputFolder);
        m_meter.spent(&DeviceUse::saving);
    }
    std::ranges::for_each(*metrics, m_hooks.report);
    if (step > 0)
        m_hooks.report(MetricRecord{step, bestStepMetric, static_cast<double>(m_state.bestStep)});
    m_consistent = true;
    return true;
}

} // namespace truestep
