#pragma once

#include "trainer/training_rank.h"

namespace truestep {

/// Measures what a run will need, by doing a little of it: the worst micro-batch, a typical one, an update and an
/// evaluation pass. It saves nothing.
class Probe : TrainingRank {
public:
    Probe(const Job& job, const Group& group, const WorkerHooks& hooks) : TrainingRank(job, group, hooks) {}

    void run();

private:
    /// The micro-batches that this rank runs together: one, or enough to fill a pipeline.
    struct Load {
        std::vector<ExampleList> microBatches;
        /// Those of the rank that has the most.
        double tokens = 0;
    };
    /// What the plan holds in store.
    struct Outlook {
        Load worst;
        Load typical;
        /// Over all steps, counting each one's busiest rank.
        double tokens = 0;
        std::vector<bool> tokensUsed;
    };

    Load loadAt(const Dataset& data, const std::vector<std::vector<ExampleList>>& shares, double place) const;
    Outlook lookAhead() const;
    /// Seconds for a token.
    double timePasses(const Dataset& data, const Load& load, bool train);
    double timeUpdate(const std::vector<bool>& tokensUsed);
    double timeEvaluations();
    /// `heapBefore` is that before any pass, and `tokens` those of the worst.
    Measured fitted(double heapBefore, double tokens) const;
};

} // namespace truestep
