#include "trainer/losses/loss.h"

namespace truestep {
namespace {

/// A number.
class SquaredError : public Loss {
public:
    Scores score(const Tensor& logits, const Tensor& labels, std::optional<double> gradientScale) const override
    {
        const Tensor errors = logits.squeeze(1).sub(labels);
        const Scores scores{errors.square(), logits.squeeze(1).clone()};
        if (gradientScale)
            logits.copy_(errors.mul(2 * *gradientScale).unsqueeze(1));
        return scores;
    }

    Tensor probabilities(const Tensor& /*logits*/) const override { return {}; }
};

} // namespace

std::unique_ptr<Loss> makeSquaredError()
{
    return std::make_unique<SquaredError>();
}

} // namespace truestep
