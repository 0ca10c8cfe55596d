#pragma once

#include "contract/job.h"
#include "runlog/records.h"

namespace truestep {

bool hasFinalScores(const RunSettings& settings);
/// What a run that has taken its last step still measures of its model: its `test_file`, and sample answers. A failure
/// becomes an event, since the model is there all the same. It blocks.
RunHistory finalScores(RunId id, const Job& job, const Home& home, const Progress& progress);

} // namespace truestep
