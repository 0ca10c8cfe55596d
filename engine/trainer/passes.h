#pragma once

#include "trainer/parallel/group.h"
#include "trainer/task_model.h"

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
        /// For `forward`: if it is set, it gets the body's output, and the head does not run.
        std::function<void(const MicroBatch&, const Tensor&)> bodyObserver{};
    };

    Passes(const TaskModel& model, const Group& group, bool checkpoints);

    // Both give false if this rank was asked to stop.
    bool forward(const Work& work) const;
    /// Adds the gradient of the scaled sum of the losses. `finished` follows the last backward pass.
    bool train(const Work& work, double gradientScale, const Stage::UnitObserver& finished) const;

private:
    struct InFlight {
        MicroBatch batch;
        Stage::Record record;
    };

    bool isLast() const { return m_stage == m_stages - 1; }
    bool cutShort(const Work& work) const { return m_stages == 1 && work.stopRequested(); }
    /// The state that this stage takes from the one before, or gives to the one after. Nothing passes beyond the two
    /// ends.
    struct Boundary {
        int stage;
        std::vector<ValueId> values;
    };

    void send(const Tensors& state, const Boundary& to, bool isGradient) const;
    Tensors receive(const MicroBatch& batch, const Boundary& from, bool isGradient) const;
    /// The tensors that cross, by their places in the state.
    std::vector<size_t> crossing(const Boundary& boundary, bool isGradient) const;

    const TaskModel& m_model;
    const Group& m_group;
    bool m_checkpoints;
    int m_stage;
    int m_stages;
    Boundary m_before;
    Boundary m_after;
};

} // namespace truestep
