#pragma once

#include "base/error.h"
#include "tasks/objective.h"

namespace truestep {

/// Logged with each evaluation of a trained model: the step of the best so far.
inline constexpr const char* bestStepMetric = "best/step";

/// In place of "eval/", for the scores of the run's model on its `test_file`.
inline constexpr std::string_view testMetricPrefix = "test/";

/// What the settings and the window know of a metric. The worker's class of the same name computes it.
struct MetricInfo {
    enum class Scale : std::uint8_t { LowerIsBetter, HigherIsBetter, Share };

    /// Logged as "eval/<name>".
    const char* name;
    Message label;
    Scale scale;

    std::string logName() const { return std::string("eval/") + name; }
    /// Turned so that higher is better.
    double merit(double value) const { return scale == Scale::LowerIsBetter ? -value : value; }
    bool fits(Objective objective) const;
};

const std::vector<MetricInfo>& metricCatalog();
/// By its name in the log. Null if it is not there.
const MetricInfo* findMetric(std::string_view logName);
const MetricInfo& headlineMetric(Objective objective);

/// Whether the tags mark entities: O, and B-, I-, E- or S- before a type.
bool marksEntities(const std::vector<std::string>& tags);

} // namespace truestep
