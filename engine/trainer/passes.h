#pragma once

#include "trainer/parallel/group.h"
#include "trainer/tasks/task_model.h"

namespace truestep {

/// Takes micro-batches through this rank's stage of the model, and to and from the stages beside it. Without a
/// pipeline there is one stage, and no message.
class Passes {
public:
    struct Work {
        std::int64_t microBatches = 0;
        /// Called once for each, in order, on every stage.
        std::function<MicroBatch(std::int64_t index)> begin;
        /// Only called on the last stage, for the micro-batch last begun.
        OutputObserver observer;
        /// Asked before each micro-batch, except in a pipeline, whose stages must all do the same.
        std::function<bool()> stopRequested;
    };

    Passes(const TaskModel& model, const Group& group, bool checkpoints);

    // Both give false if this rank was asked to stop.
    bool forward(const Work& work) const;
    /// Adds the gradient of the scaled sum of the losses. `finished` follows the last backward pass.
    bool train(const Work& work, double gradientScale, const Transformer::UnitObserver& finished) const;

private:
    struct InFlight {
        MicroBatch batch;
        Transformer::Tape tape;
    };

    bool isLast() const { return m_stage == m_stages - 1; }
    bool cutShort(const Work& work) const { return m_stages == 1 && work.stopRequested(); }
    // Nothing passes beyond the two ends.
    void send(const Stream& stream, int stage) const;
    Stream receive(const MicroBatch& batch, int stage) const;

    const TaskModel& m_model;
    const Group& m_group;
    bool m_checkpoints;
    int m_stage;
    int m_stages;
};

} // namespace truestep
