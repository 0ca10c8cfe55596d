#pragma once

#include "preflight/examples.h"

namespace truestep {

/// Something about a run that its owner should know before it starts.
struct Finding {
    /// For programs, such as "duplicates".
    std::string kind;
    Message message;
    /// The rows that it concerns, and the first of them.
    std::int64_t count = 0;
    std::vector<RowPlace> rows{};
    std::optional<Fix> fix{};

    static constexpr size_t mostRows = 100;
};

/// It needs neither the model nor the data.
std::vector<Finding> findingsOfDevices(const Preparation& preparation);
/// Those of the schedule, and of the disk that has `freeBytes`.
std::vector<Finding> findingsOfPlan(const Preparation& preparation, const ModelSpec& spec, double freeBytes,
                                    std::int64_t runs = 1);
std::vector<Finding> findingsOfMeasurement(const RunSettings& settings, const Measured& measured);

/// Four digits at most, and a unit.
std::string sizeText(double bytes);

} // namespace truestep
