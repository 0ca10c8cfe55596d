#pragma once

#include "contract/checkpoint.h"
#include "tasks/metric_catalog.h"

#include <cmath>

namespace truestep {

/// Follows the deciding metric, as Trainer and its EarlyStoppingCallback do.
class BestEvaluation {
public:
    /// It lives in the `state`.
    BestEvaluation(const RunSettings& settings, TrainerState& state)
        : m_settings(settings), m_metric(metricForBestModel(settings)), m_state(state)
    {
    }

    const MetricInfo& metric() const { return m_metric; }
    /// For the state's step.
    void add(double value)
    {
        const double score = m_metric.merit(value);
        m_state.score = std::isfinite(score) ? score : TrainerState::noScore;
        const bool gains = m_state.score - m_state.bestScore > m_settings.earlyStoppingThreshold;
        m_state.evaluationsWithoutGain = gains ? 0 : m_state.evaluationsWithoutGain + 1;
        if (m_state.score > m_state.bestScore) {
            m_state.bestScore = m_state.score;
            m_state.bestStep = m_state.step;
        }
    }

    bool outOfPatience() const
    {
        return m_settings.earlyStoppingPatience > 0 &&
               m_state.evaluationsWithoutGain >= m_settings.earlyStoppingPatience;
    }

private:
    const RunSettings& m_settings;
    const MetricInfo& m_metric;
    TrainerState& m_state;
};

} // namespace truestep
