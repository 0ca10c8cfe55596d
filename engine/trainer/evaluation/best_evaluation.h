#pragma once

#include "core/metric_catalog.h"

#include <cmath>

namespace truestep {

/// Follows the deciding metric, as Trainer and its EarlyStoppingCallback do.
class BestEvaluation {
public:
    explicit BestEvaluation(const RunSettings& settings) : m_settings(settings), m_metric(metricForBestModel(settings))
    {
    }

    const MetricInfo& metric() const { return m_metric; }
    /// 0 until there is one.
    std::int64_t step() const { return m_step; }

    /// True for a new best.
    bool add(std::int64_t step, double value)
    {
        const double score = m_metric.scale == MetricInfo::Scale::LowerIsBetter ? -value : value;
        m_stale = score - m_score > m_settings.earlyStoppingThreshold ? 0 : m_stale + 1;
        if (std::isnan(score) || score <= m_score)
            return false;
        m_score = score;
        m_step = step;
        return true;
    }

    bool outOfPatience() const
    {
        return m_settings.earlyStoppingPatience > 0 && m_stale >= m_settings.earlyStoppingPatience;
    }

private:
    const RunSettings& m_settings;
    const MetricInfo& m_metric;
    double m_score = -std::numeric_limits<double>::infinity();
    std::int64_t m_step = 0;
    std::int64_t m_stale = 0;
};

} // namespace truestep
