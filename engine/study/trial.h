#pragma once

#include "base/progress.h"
#include "jobs/answer.h"
#include "runlog/records.h"

namespace truestep {

/// What a user has typed for a model to answer.
struct Trial {
    /// A chat's turns, the user's first and last. Or one text, or the two of a pair.
    std::vector<std::string> texts;
    /// Asks the model that the run started from.
    bool untrained = false;
    double temperature = 0;
    double repetitionPenalty = 1;
};

/// While a text grows, `progress` gets it as its activity. It blocks, and takes no
/// GPU that a run holds.
Answer tryModel(const RunRecord& run, const Trial& trial, const Home& home, const Progress& progress);

} // namespace truestep
