#pragma once

#include "trainer/losses/loss.h"

namespace truestep {

struct LinearMap {
    /// [out, in] and [out].
    Tensor matrix;
    Tensor bias;

    Tensor operator()(const Tensor& rows) const { return bias.addmm(rows, matrix.t()); }
};

/// Gives the columns of some rows one spread, such that a row has a length of about 1.
class ColumnScaling {
public:
    ColumnScaling(const Tensor& rows, bool centres);

    Tensor operator()(const Tensor& rows) const { return rows.sub(m_centre).mul_(m_factor); }
    /// The map of unscaled rows that gives what this one gives of scaled rows.
    LinearMap followedBy(const LinearMap& map) const;

private:
    Tensor m_centre;
    Tensor m_factor;
};

/// Fits linear models with an L2 penalty, on the CPU. It takes a fixed number of steps and makes no yes-or-no choice,
/// so features that differ by rounding give models that differ by rounding.
class LinearFitter {
public:
    struct Problem {
        Objective objective;
        std::int64_t outputs;
        LossShaping shaping{};
        bool hasBias = true;
        /// Called now and then.
        std::function<void()> heartbeat;
    };

    /// The rows are in a random order. It chooses the penalty on their last fifth.
    LinearFitter(const Tensor& features, Tensor labels, Problem problem);

    /// To all rows but those from `first` up to `end`.
    LinearMap fit(std::int64_t first = 0, std::int64_t end = 0) const;

private:
    struct Rows {
        /// Scaled, with a last column for the bias.
        Tensor features;
        Tensor labels;
        /// An upper bound of the loss's second derivative, in fp64.
        Tensor curvature;
    };

    Rows rowsWithout(std::int64_t first, std::int64_t end) const;
    /// Weights are [features, outputs].
    Tensor descend(const Rows& rows, double penalty, Tensor weights, int steps) const;
    double choosePenalty() const;

    Problem m_problem;
    Ops m_ops;
    std::unique_ptr<Loss> m_loss;
    ColumnScaling m_scaling;
    Tensor m_features;
    Tensor m_labels;
    double m_penalty;
};

} // namespace truestep
