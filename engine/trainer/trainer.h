#pragma once

#include "contract/example_losses.h"
#include "contract/listed_rows.h"
#include "trainer/checkpointer.h"
#include "trainer/device_meter.h"
#include "trainer/evaluation/best_evaluation.h"
#include "trainer/evaluation/evaluator.h"
#include "trainer/training_rank.h"

namespace truestep {

/// One rank's training loop.
class Trainer : TrainingRank {
public:
    Trainer(const Job& job, const Group& group, const WorkerHooks& hooks);

    /// Trains from the job's checkpoint to the end, or until stopped, and saves the model.
    void run();

private:
    /// Those that have a target.
    struct StepExamples {
        /// Rising.
        ExampleList indices;
        /// Of all their targets. Without class weights, the number of those.
        double weight = 0;
        std::vector<ExampleLosses::Entry> losses;
    };

    // These give false when a stop cut them short. They then leave the weights and the log untouched.
    bool train();
    bool startHead();
    bool trainStep(std::int64_t step);
    /// What follows a step: its evaluation and its checkpoint, where due.
    bool conclude();
    bool evaluate();
    /// Leaves the step's gradients summed over the ranks, and fills in its loss, their norm and each example's loss.
    bool computeGradients(const std::vector<ExampleList>& microBatches, StepRecord& record, StepExamples& examples);

    void update(StepRecord& record);
    void noteNonFinite(std::int64_t step, const StepExamples& examples) const;
    Error divergence() const;

    TrainerState m_state;
    LossScale m_lossScale;
    Evaluator m_evaluator;
    BestEvaluation m_best;
    ModelWriter m_writer;
    Checkpointer m_checkpoints;
    /// They keep their places in the plan, so that all other examples keep theirs.
    ListedRows m_excluded;
    ExampleLosses m_exampleLosses;
    DeviceMeter m_meter;
    /// By rank 0's clock, at the last step.
    bool m_checkpointOverdue = false;
    /// Weights and state belong together, so a failure now could still save them.
    bool m_consistent = true;
};

} // namespace truestep
