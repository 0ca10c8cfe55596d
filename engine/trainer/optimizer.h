#pragma once

#include "core/settings.h"
#include "trainer/models/parameters.h"
#include "trainer/parallel/group.h"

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
    /// The gradients are `lossScale` times too large; `gradientNorm` is the true one.
    void update(double learningRate, double gradientNorm, double lossScale);
    void discardGradients() const;

private:
    struct Moments {
        Tensor mean;
        Tensor variance;
    };

    void sumTied(const Tensor& gradients) const;

    const RunSettings& m_settings;
    const Parameters& m_parameters;
    const Ops& m_ops;
    const Group& m_group;
    /// For each bucket's shard.
    std::vector<Moments> m_moments;
    /// The buckets whose sums have begun in this step.
    size_t m_summing = 0;
    std::int64_t m_updates = 0;
};

/// Keeps fp16's gradients within its range. It is 1 for the other precisions.
class LossScale {
public:
    explicit LossScale(bool needed) : m_needed(needed), m_value(needed ? highest : 1) {}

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
    double m_value;
    int m_calmSteps = 0;
};

} // namespace truestep
