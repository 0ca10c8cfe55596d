#pragma once

#include "core/settings.h"
#include "trainer/models/parameters.h"

namespace truestep {

/// AdamW with clipping by the global norm, as transformers' Trainer applies them.
class Optimizer {
public:
    Optimizer(const RunSettings& settings, const Parameters& parameters, const Ops& ops);

    /// Leaves the gradients at zero.
    void update(double learningRate, double gradientNorm);

private:
    AdamState part(std::int64_t begin, std::int64_t end) const;

    const RunSettings& m_settings;
    const Parameters& m_parameters;
    const Ops& m_ops;
    Tensor m_mean;
    Tensor m_variance;
    std::int64_t m_updates = 0;
};

} // namespace truestep
