#include "trainer/optimizer.h"

#include <ATen/ops/zeros_like.h>

namespace truestep {

Optimizer::Optimizer(const RunSettings& settings, const Parameters& parameters, const Ops& ops)
    : m_settings(settings), m_parameters(parameters), m_ops(ops), m_mean(at::zeros_like(parameters.values())),
      m_variance(at::zeros_like(parameters.values()))
{
}

void Optimizer::update(double learningRate, double gradientNorm)
{
    constexpr double normGuard = 1e-6; // As in torch.nn.utils.clip_grad_norm_.
    AdamStep step{
        .update = ++m_updates,
        .learningRate = learningRate,
        .beta1 = m_settings.adamBeta1,
        .beta2 = m_settings.adamBeta2,
        .epsilon = m_settings.adamEpsilon,
        .weightDecay = m_settings.weightDecay,
        .clip = m_settings.maxGradNorm > 0 ? std::min(1.0, m_settings.maxGradNorm / (gradientNorm + normGuard)) : 1};
    m_ops.adamW(part(0, m_parameters.decayingCount()), step);
    step.weightDecay = 0;
    m_ops.adamW(part(m_parameters.decayingCount(), m_mean.numel()), step);
}

AdamState Optimizer::part(std::int64_t begin, std::int64_t end) const
{
    const auto of = [&](const Tensor& buffer) { return buffer.defined() ? buffer.slice(0, begin, end) : buffer; };
    return {of(m_parameters.values()), of(m_parameters.gradients()), of(m_mean), of(m_variance),
            of(m_parameters.narrow())};
}

} // namespace truestep
