#pragma once

#include "contract/example_losses.h"
#include "contract/plan.h"
#include "contract/sampler.h"
#include "trainer/parallel/group.h"

namespace truestep {

/// All that the ranks tell each other after a step's passes. It travels in one collective.
class StepTotals {
public:
    /// What this rank adds besides its losses.
    struct Own {
        /// Of its shard of the summed gradients. Undefined for 0.
        at::Tensor squaredNorm;
        bool stops = false;
        bool wantsCheckpoint = false;
    };

    struct Sums {
        double loss = 0;
        double squaredNorm = 0;
        bool stops = false;
        bool wantsCheckpoint = false;
        /// The mean over each example's targets.
        std::vector<ExampleLosses::Entry> exampleLosses;
    };

    /// `examples` are those of all ranks, rising.
    StepTotals(const ExampleList& examples, at::Device device);

    /// This rank's examples and their targets' losses, both in the order of the passes.
    void addExample(std::int64_t example, const Sample& sample);
    void addLosses(const at::Tensor& losses) { m_losses.push_back(losses); }
    /// Call it if all the passes have run.
    void reduceLosses();

    /// Waits for the device and for the other ranks.
    Sums sum(const Own& own, const Group& group) const;

private:
    /// After these come the examples' losses. A rank leaves those of the others at zero.
    enum Place : std::uint8_t { Loss, SquaredNorm, StopVotes, CheckpointVotes, FirstExample };

    const ExampleList& m_examples;
    at::Tensor m_totals;
    /// For each of this rank's examples: its place in the totals, and where its targets' losses end.
    std::vector<std::int64_t> m_places;
    std::vector<std::int64_t> m_offsets{0};
    std::vector<at::Tensor> m_losses;
};

} // namespace truestep
