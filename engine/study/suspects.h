#pragma once

#include "preflight/examples.h"

#include <nlohmann/json.hpp>

namespace truestep {

/// A row of the training file whose label is probably wrong.
struct Suspect {
    RowPlace place;
    /// Its example's place in the token cache.
    std::int64_t cacheRow = 0;
    std::string text;
    /// A class or a number each.
    Json label;
    Json suggested;
    /// Of the suggested class and of the label. NaN for a number.
    double probability = 0;
    double labelProbability = 0;
};

struct Suspects {
    /// The likeliest first.
    std::vector<Suspect> rows;
    std::vector<std::string> classes;
    std::int64_t checked = 0;
    /// With those that `rows` leaves out.
    std::int64_t count = 0;
};

bool canFindSuspects(const RunSettings& settings);
/// Up to `most`, among all rows of the training file, the held-out ones too. It blocks.
Suspects findSuspects(const RunLog& log, RunId id, std::int64_t most, const std::string& device,
                      const Progress& progress);

} // namespace truestep
