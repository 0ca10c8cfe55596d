#pragma once

#include "base/progress.h"
#include "runlog/run_log.h"

namespace truestep {

/// The outcome of a search for better settings.
struct Improvement {
    struct Trial {
        RunId run = 0;
        /// From the best run up to then.
        SettingTexts changes;
        bool stoppedEarly = false;
    };

    std::vector<Trial> trials;
    /// The run that it began with, unless a trial beat it.
    RunId winner = 0;
};

/// Trains variations of a finished run, one after another, for up to so many seconds of training. Each differs in one
/// way from the best so far. It puts each into the log's queue and calls `queued`, on which an engine must adopt it.
/// It blocks. Asked to stop, it stops the run in progress and gives the best up to then.
Improvement improveRun(RunId id, double seconds, const Home& home, const std::function<void(RunId)>& queued,
                       const Progress& progress);

} // namespace truestep
