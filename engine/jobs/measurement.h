#pragma once

#include "jobs/preparation.h"

namespace truestep {

/// Fetches the weights, lets workers probe the run, and keeps the token budget that they find. It blocks, and
/// throws if a run holds the GPUs.
Measured measureRun(Preparation preparation, const Home& home, const Progress& progress);

/// Gives the run the token budget that was last measured for its model and placement, if any.
void adoptMeasuredBudget(Preparation& preparation, const Home& home);

} // namespace truestep
