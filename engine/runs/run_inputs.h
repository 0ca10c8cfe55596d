#pragma once

#include "jobs/preparation.h"
#include "runlog/origin.h"

namespace truestep {

struct AttemptInputs {
    RunInputs inputs;
    /// Set if the same files now give other examples than the last attempt had.
    std::optional<Message> changeOfExamples;
};

/// Refuses files that differ from those in the `origin`, and notes there what it finds. Where this release reads them
/// differently, the run keeps its columns and its classes. It blocks.
AttemptInputs inputsOfAttempt(const RunRecord& run, Origin& origin, RunSettings settings, const Home& home,
                              const Progress& progress);

} // namespace truestep
