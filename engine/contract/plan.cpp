#include "contract/plan.h"

#include "base/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace truestep {

Plan::Plan(RunSettings settings, std::int64_t examples)
    : m_settings(std::move(settings)), m_examples(examples),
      m_stepsPerEpoch(divideRoundingUp(examples, m_settings.batchSize)),
      m_totalSteps(m_settings.maxSteps > 0
                       ? m_settings.maxSteps
                       : std::llround(std::ceil(m_settings.numTrainEpochs * static_cast<double>(m_stepsPerEpoch))))
{
}

std::int64_t Plan::inSteps(double stepsOrShare) const
{
    return std::llround(stepsOrShare >= 1 ? stepsOrShare : std::ceil(stepsOrShare * static_cast<double>(m_totalSteps)));
}

std::int64_t Plan::warmupSteps() const
{
    return m_settings.lrSchedulerType == "constant" ? 0 : inSteps(m_settings.warmupSteps);
}

std::int64_t Plan::evaluationInterval() const
{
    return m_settings.evalSteps > 0 ? inSteps(m_settings.evalSteps) : m_stepsPerEpoch;
}

std::int64_t Plan::examplesIn(std::int64_t step) const
{
    return std::min(m_settings.batchSize, m_examples - (step - 1) % m_stepsPerEpoch * m_settings.batchSize);
}

double Plan::epochsAfter(std::int64_t step) const
{
    return static_cast<double>(step) / static_cast<double>(m_stepsPerEpoch);
}

double Plan::learningRate(std::int64_t step) const
{
    // transformers' schedules are functions of the steps already taken, so warm-up starts at a rate of 0.
    const auto taken = static_cast<double>(step - 1);
    const auto warmup = static_cast<double>(warmupSteps());
    if (taken >= warmup)
        return rateAfterWarmup(taken);
    const double start =
        m_settings.lrSchedulerType == "warmup_stable_decay" ? m_settings.minLearningRate.value_or(0) : 0;
    return std::lerp(start, m_settings.learningRate, taken / warmup);
}

double Plan::rateAfterWarmup(double taken) const
{
    const std::string& type = m_settings.lrSchedulerType;
    const double peak = m_settings.learningRate;
    const auto warmup = static_cast<double>(warmupSteps());
    const auto total = static_cast<double>(m_totalSteps);
    const auto progressFrom = [&](double start) { return std::max(0.0, taken - start) / std::max(1.0, total - start); };
    const auto cosine = [&](double start, double end) {
        return std::lerp(end, peak, (1 + std::cos(std::numbers::pi * progressFrom(start))) / 2);
    };
    if (type == "linear")
        return peak * (1 - progressFrom(warmup));
    if (type == "cosine")
        return cosine(warmup, 0);
    if (type == "cosine_with_min_lr")
        return cosine(warmup, m_settings.minLearningRate.value_or(peak / 10));
    if (type == "warmup_stable_decay")
        return cosine(total - static_cast<double>(inSteps(m_settings.decaySteps)),
                      m_settings.minLearningRate.value_or(0));
    if (type == "polynomial")
        return std::lerp(m_settings.minLearningRate.value_or(std::min(1e-7, peak)), peak,
                         std::pow(1 - progressFrom(warmup), m_settings.lrPower));
    if (type == "inverse_sqrt") {
        const double timescale = warmup > 0 ? warmup : 10'000;
        return peak / std::sqrt((taken - warmup + timescale) / timescale);
    }
    return peak;
}

ExampleList Plan::examplesOf(std::int64_t step) const
{
    if (const std::int64_t epoch = epochOf(step); epoch != m_orderedEpoch) {
        m_order = m_settings.shuffle ? permutation(m_examples, RandomKey(m_settings.seed).with("order").with(epoch))
                                     : countUpTo(m_examples);
        m_orderedEpoch = epoch;
    }
    const auto first = m_order.begin() + (step - 1) % m_stepsPerEpoch * m_settings.batchSize;
    return {first, first + examplesIn(step)};
}

} // namespace truestep
