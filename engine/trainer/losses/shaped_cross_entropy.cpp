#include "trainer/losses/loss.h"

#include <ATen/ops/full_like.h>
#include <ATen/ops/tensor.h>

namespace truestep {
namespace {

/// One of several classes or tags, with smoothed labels and a weight for each class. A target's whole loss has its
/// label's weight. PyTorch weights the smoothed part by each other class, which pulls every text to a rare one.
class ShapedCrossEntropy : public Loss {
public:
    ShapedCrossEntropy(const LossShaping& shaping, const at::TensorOptions& wide) : m_smoothing(shaping.smoothing)
    {
        if (!shaping.classWeights.empty())
            m_weights = upload(at::tensor(shaping.classWeights).to(wide.dtype()), wide.device());
    }

    Scores score(const Tensor& logits, const Tensor& labels, std::optional<double> gradientScale) const override
    {
        const double spread = m_smoothing / static_cast<double>(logits.size(1));
        const Tensor wanted = at::full_like(logits, spread).scatter_(1, labels.unsqueeze(1), 1 - m_smoothing + spread);
        const Tensor logShares = logits.log_softmax(1);
        const Scores scores{wanted.mul(logShares).sum(1).neg_(), logits.argmax(1)};
        if (gradientScale)
            logits.copy_(logShares.exp_().sub_(wanted).mul_(*gradientScale));
        if (!m_weights.defined())
            return scores;
        const Tensor weights = m_weights.index_select(0, labels);
        scores.losses.mul_(weights);
        if (gradientScale)
            logits.mul_(weights.unsqueeze(1));
        return scores;
    }

    Tensor probabilities(const Tensor& logits) const override { return logits.softmax(1).amax(1); }

private:
    double m_smoothing;
    Tensor m_weights;
};

} // namespace

std::unique_ptr<Loss> makeShapedCrossEntropy(const LossShaping& shaping, const at::TensorOptions& wide)
{
    return std::make_unique<ShapedCrossEntropy>(shaping, wide);
}

} // namespace truestep
