#pragma once

#include "trainer/nn/operations.h"

namespace truestep {

/// A network's last product. Its result would be the largest tensor by far, so it only ever exists for some of the
/// rows.
class LogitProjection {
public:
    /// Gets the [rows, classes or vocabulary] logits, before their cap, of the targets from `first` on. For a backward
    /// pass it overwrites them with their gradient.
    using Consumer = std::function<void(const Tensor& logits, std::int64_t first)>;

    LogitProjection(const Network& network, const Parameters& parameters, const Ops& ops);

    /// Of [targets, hidden] states. If it goes `backward` too, it gives their gradient.
    Tensor run(const Tensor& states, bool backward, const Consumer& consume) const;

private:
    const Ops& m_ops;
    Weight m_matrix;
    Weight m_bias;
};

} // namespace truestep
