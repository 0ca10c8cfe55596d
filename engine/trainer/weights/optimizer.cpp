#include "trainer/weights/optimizer.h"

#include <ATen/ops/empty_like.h>
#include <ATen/ops/zeros.h>

namespace truestep {

Optimizer::Optimizer(const RunSettings& settings, const Parameters& parameters, const Ops& ops, const Group& group)
    : m_settings(settings), m_parameters(parameters), m_ops(ops), m_group(group)
{
    for (const Bucket& bucket : parameters.buckets()) {
        for (Plane* plane : {&m_means, &m_variances})
            plane->push_back(lazyZeros(bucket.master.numel(), parameters.wide(), bucket.sparse));
    }
}

void Optimizer::beginSums(std::int64_t unit)
{
    const auto& buckets = m_parameters.buckets();
    for (; m_parameters.share().shards > 1 && m_summing < buckets.size() && buckets[m_summing].unit >= unit;
         ++m_summing)
        m_group.beginSummingShards(buckets[m_summing].gradients);
}

Tensor Optimizer::finishSums()
{
    beginSums(0);
    m_group.finish();
    m_summing = 0;
    std::vector<Tensor> counted;
    for (const Bucket& bucket : m_parameters.buckets()) {
        if (bucket.tied)
            sumTied(bucket.gradients);
        if (!bucket.tied || m_group.leads())
            counted.push_back(m_parameters.shardOf(bucket.gradients));
    }
    return counted.empty() ? at::zeros({}, m_parameters.wide().dtype(at::kDouble)) : m_ops.sumOfSquares(counted);
}

// Both stages end with the very same sum, so their copies of the weight stay equal.
void Optimizer::sumTied(const Tensor& gradients) const
{
    for (const Tensor& piece : gradients.split(1 << 22)) {
        if (m_group.leads()) {
            m_group.send(piece, m_parameters.share().lastStage());
            m_group.receive(piece, m_parameters.share().lastStage());
        } else {
            const Tensor theirs = at::empty_like(piece);
            m_group.receive(theirs, 0);
            m_group.send(piece.add_(theirs), 0);
        }
    }
}

void Optimizer::update(std::int64_t number, double learningRate, double gradientNorm, double lossScale)
{
    constexpr double normGuard = 1e-6; // As in torch.nn.utils.clip_grad_norm_.
    const double limit = m_settings.maxGradNorm;
    AdamStep step{.update = number,
                  .learningRate = learningRate,
                  .beta1 = m_settings.adamBeta1,
                  .beta2 = m_settings.adamBeta2,
                  .epsilon = m_settings.adamEpsilon,
                  .clip = (limit > 0 ? std::min(1.0, limit / (gradientNorm + normGuard)) : 1) / lossScale};
    for (size_t i = 0; i < m_means.size(); ++i) {
        const Bucket& bucket = m_parameters.buckets()[i];
        step.weightDecay = bucket.decays ? m_settings.weightDecay : 0;
        m_ops.adamW({bucket.master, m_parameters.shardOf(bucket.gradients), m_means[i], m_variances[i],
                     bucket.narrow() ? m_parameters.shardOf(bucket.values) : Tensor()},
                    step);
        if (m_parameters.share().shards > 1) {
            m_group.beginSharingShards(bucket.values);
            bucket.gradients.zero_();
        }
    }
    m_group.finish();
}

void Optimizer::discardGradients() const
{
    for (const Bucket& bucket : m_parameters.buckets())
        bucket.gradients.zero_();
}

bool LossScale::lower()
{
    m_calmSteps = 0;
    if (m_value <= 1)
        return false;
    m_value /= 2;
    return true;
}

void LossScale::recover()
{
    // As in torch.amp.GradScaler.
    if (constexpr int calmEnough = 2000; m_needed && ++m_calmSteps % calmEnough == 0)
        m_value *= 2;
}

} // namespace truestep
