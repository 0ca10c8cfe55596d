#pragma once

#include "contract/checkpoint.h"
#include "trainer/weights/whole_weights.h"

namespace truestep {

/// AdamW with clipping by the global norm, as transformers' Trainer applies them. Ranks that hold the same weights
/// each keep the state of one shard and update that, as in ZeRO stage 1.
class Optimizer {
public:
    Optimizer(const RunSettings& settings, const Parameters& parameters, const Ops& ops, const Group& group);

    /// Starts to sum over the ranks the gradients of this unit and the later ones, which must be final.
    void beginSums(std::int64_t unit);
    /// Sums the rest. Gives this rank's part of the squared norm, in which each weight counts on one rank.
    Tensor finishSums();

    // Both leave the gradients at zero.
    /// Its `number` counts from 1. The gradients are `lossScale` times too large; `gradientNorm` is the true one.
    void update(std::int64_t number, double learningRate, double gradientNorm, double lossScale);
    void discardGradients() const;

    const Plane& means() const { return m_means; }
    const Plane& variances() const { return m_variances; }

private:
    void sumTied(const Tensor& gradients) const;

    const RunSettings& m_settings;
    const Parameters& m_parameters;
    const Ops& m_ops;
    const Group& m_group;
    Plane m_means;
    Plane m_variances;
    /// The buckets whose sums have begun in this step.
    size_t m_summing = 0;
};

/// Keeps fp16's gradients within its range. It is 1 for the other precisions.
class LossScale {
public:
    /// It lives in the `state`, which it sets up.
    LossScale(bool needed, TrainerState& state)
        : m_needed(needed), m_value(state.lossScale), m_calmSteps(state.stepsSinceOverflow)
    {
        m_value = needed ? highest : 1;
    }

    double value() const { return m_value; }
    /// After an overflow. False if that cannot be the cause.
    bool lower();
    /// After a step without one.
    void recover();
    /// After a step that no scale could save, and so says nothing about the right one.
    void restore(double value) { m_value = value; }

private:
    static constexpr double highest = 65536;

    bool m_needed;
    double& m_value;
    std::int64_t& m_calmSteps;
};

} // namespace truestep
