#pragma once

#include "trainer/evaluation/best_evaluation.h"
#include "trainer/evaluation/evaluator.h"
#include "trainer/model_writer.h"
#include "trainer/optimizer.h"

namespace truestep {

/// One rank's training loop.
class Trainer {
public:
    Trainer(const Job& job, const Group& group, const WorkerHooks& hooks);

    /// Trains to the end, or until stopped, and saves the model.
    void run();

private:
    // These give false when a stop cut them short. They then leave the weights and the log untouched.
    bool train();
    bool trainStep(std::int64_t step);
    bool evaluate(std::int64_t step);
    /// Leaves the step's gradients summed over the ranks, and fills in its loss and their norm.
    bool computeGradients(const std::vector<ExampleList>& microBatches, StepRecord& record);

    void update(StepRecord& record);

    const Job& m_job;
    const Group& m_group;
    const WorkerHooks& m_hooks;
    DataSplit m_data;
    Plan m_plan;
    TaskModel m_model;
    Sampler m_sampler;
    Passes m_passes;
    Optimizer m_optimizer;
    LossScale m_lossScale;
    Evaluator m_evaluator;
    BestEvaluation m_best;
    ModelWriter m_writer;
    int m_nonFiniteInARow = 0;
};

} // namespace truestep
