#include "core/plan.h"

#include "core/random.h"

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
    if (taken < warmup)
        return m_settings.learningRate * taken / warmup;
    const double progress = (taken - warmup) / std::max(1.0, static_cast<double>(m_totalSteps) - warmup);
    if (m_settings.lrSchedulerType == "linear")
        return m_settings.learningRate * (1 - progress);
    if (m_settings.lrSchedulerType == "cosine")
        return m_settings.learningRate * (1 + std::cos(std::numbers::pi * progress)) / 2;
    return m_settings.learningRate;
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

std::vector<std::vector<ExampleList>> Placement::split(const Dataset& data, ExampleList examples) const
{
    const auto length = [&](std::int64_t example) { return std::ssize(data[example].tokens); };
    // Dealt longest first, back and forth, so that the ranks also get about the same number of tokens.
    std::ranges::sort(examples, {}, [&](std::int64_t example) { return std::pair(-length(example), example); });
    std::vector<std::vector<ExampleList>> result(ranks);
    std::vector<std::int64_t> openTokens(ranks);
    for (std::int64_t i = 0; i < std::ssize(examples); ++i) {
        const std::int64_t rank = i / ranks % 2 == 0 ? i % ranks : ranks - 1 - i % ranks;
        auto& microBatches = result[rank];
        const std::int64_t tokens = length(examples[i]);
        if (microBatches.empty() || (microBatchSize ? std::ssize(microBatches.back()) == *microBatchSize
                                                    : openTokens[rank] + tokens > tokenBudget)) {
            microBatches.emplace_back();
            openTokens[rank] = 0;
        }
        microBatches.back().push_back(examples[i]);
        openTokens[rank] += tokens;
    }
    return result;
}

} // namespace truestep
