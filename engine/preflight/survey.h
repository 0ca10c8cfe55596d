#pragma once

#include "preflight/finding.h"

namespace truestep {

/// What a run's examples are like.
struct Survey {
    struct ClassCount {
        std::string name;
        std::int64_t train = 0;
        std::int64_t eval = 0;
    };

    std::vector<ClassCount> classes;
    /// How many examples have each number of tokens, before they are cut.
    std::map<std::int64_t, std::int64_t> lengths;
    std::vector<Finding> findings;

    /// The length that this share of the examples does not pass.
    std::int64_t lengthAt(double share) const;
};

/// It reads every example, and blocks.
Survey surveyExamples(const Examples& examples, const RunSettings& settings, const RunInputs& inputs,
                      const Progress& progress);

} // namespace truestep
