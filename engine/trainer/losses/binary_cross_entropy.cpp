#include "trainer/losses/loss.h"

#include <ATen/ops/softplus.h>

namespace truestep {
namespace {

/// Any number of the classes. An example's loss is the mean over them, as in transformers.
class BinaryCrossEntropy : public Loss {
public:
    Scores score(const Tensor& logits, const Tensor& labels, std::optional<double> gradientScale) const override
    {
        const Scores scores{at::softplus(logits, 1, 40).sub(logits.mul(labels)).mean(1), logits.gt(0).to(labels)};
        if (gradientScale)
            logits.sigmoid_().sub_(labels).mul_(*gradientScale / static_cast<double>(labels.size(1)));
        return scores;
    }

    Tensor probabilities(const Tensor& logits) const override { return logits.sigmoid(); }
};

} // namespace

std::unique_ptr<Loss> makeBinaryCrossEntropy()
{
    return std::make_unique<BinaryCrossEntropy>();
}

} // namespace truestep
