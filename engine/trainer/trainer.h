#pragma once

#include "core/job.h"
#include "core/protocol.h"
#include "trainer/optimizer.h"
#include "trainer/parallel/group.h"
#include "trainer/tasks/task_model.h"

namespace truestep {

/// One rank's training loop.
class Trainer {
public:
    struct Hooks {
        /// Only called on rank 0.
        std::function<void(const Event&)> report;
        /// Asked between micro-batches. One rank's yes stops all of them, after the same step.
        std::function<bool()> stopRequested;
    };

    Trainer(Job job, const Group& group, Hooks hooks);

    /// Trains to the end, or until stopped, and saves the model.
    void run();

private:
    using MicroBatches = std::vector<ExampleList>;

    // These give false when a stop cut them short. They then leave the weights and the log untouched.
    bool train();
    bool trainStep(std::int64_t step);
    bool evaluate(std::int64_t step);
    /// Calls `pass` on this rank's micro-batches, then sums `totals` over the ranks. Their last element is taken
    /// for the vote on stopping.
    bool runPasses(const MicroBatches& microBatches, PassBegun progress, const Tensor& totals,
                   const std::function<void(const ExampleList&)>& pass) const;

    void update(StepRecord& record);
    void reportEvaluation(std::int64_t step, const Tensor& results) const;
    void report(const Event& event) const;
    Tensor newTotals(std::int64_t count) const;

    Job m_job;
    const Group& m_group;
    Hooks m_hooks;
    DataSplit m_data;
    Plan m_plan;
    TaskModel m_model;
    Optimizer m_optimizer;
    int m_nonFiniteInARow = 0;
};

} // namespace truestep
