#pragma once

#include "contract/data_split.h"

namespace truestep {

/// Indices into a `Dataset`.
using ExampleList = std::vector<std::int64_t>;

/// What each step of a run is: a pure function of the settings and the number of examples. Steps count from 1.
class Plan {
public:
    Plan(RunSettings settings, std::int64_t examples);

    std::int64_t stepsPerEpoch() const { return m_stepsPerEpoch; }
    std::int64_t totalSteps() const { return m_totalSteps; }
    std::int64_t warmupSteps() const;
    std::int64_t evaluationInterval() const;
    /// 0 if only the clock decides.
    std::int64_t checkpointInterval() const { return inSteps(m_settings.saveSteps); }
    std::int64_t examplesIn(std::int64_t step) const;

    bool finished(std::int64_t step) const { return step >= m_totalSteps; }
    bool evaluationDue(std::int64_t step) const { return step % evaluationInterval() == 0 || finished(step); }
    bool checkpointDue(std::int64_t step) const { return checkpointInterval() > 0 && step % checkpointInterval() == 0; }
    /// From 0.
    std::int64_t epochOf(std::int64_t step) const { return (step - 1) / m_stepsPerEpoch; }
    double epochsAfter(std::int64_t step) const;
    double learningRate(std::int64_t step) const;

    /// Not thread-safe: the order of the latest epoch is remembered.
    ExampleList examplesOf(std::int64_t step) const;

private:
    /// Below 1, a share of the run.
    std::int64_t inSteps(double stepsOrShare) const;
    /// The rate once `taken` steps, the warm-up among them, are done.
    double rateAfterWarmup(double taken) const;

    RunSettings m_settings;
    std::int64_t m_examples;
    std::int64_t m_stepsPerEpoch;
    std::int64_t m_totalSteps;
    mutable std::int64_t m_orderedEpoch = -1;
    mutable ExampleList m_order;
};

constexpr std::int64_t divideRoundingUp(std::int64_t count, std::int64_t size)
{
    return (count + size - 1) / size;
}

} // namespace truestep
