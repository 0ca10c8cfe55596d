#include "trainer/losses/loss.h"

namespace truestep {

std::unique_ptr<Loss> makeLoss(Objective objective, const Ops& ops, double cap)
{
    switch (objective) {
    case Objective::Classes: return makeBinaryCrossEntropy();
    case Objective::Value: return makeSquaredError();
    case Objective::Class:
    case Objective::Tag:
    case Objective::MaskedToken:
    case Objective::NextToken: break;
    }
    return makeCrossEntropy(ops, cap);
}

std::unique_ptr<Loss> makeLoss(Objective objective, const Ops& ops, double cap, const LossShaping& shaping,
                               const at::TensorOptions& wide)
{
    const bool shaped = (objective == Objective::Class || objective == Objective::Tag) &&
                        (shaping.smoothing > 0 || !shaping.classWeights.empty());
    return shaped ? makeShapedCrossEntropy(shaping, wide) : makeLoss(objective, ops, cap);
}

double LossShaping::weightOf(const Sample& sample) const
{
    if (classWeights.empty())
        return static_cast<double>(sample.targets.size());
    double sum = 0;
    for (const double label : sample.labels)
        sum += classWeights[static_cast<size_t>(label)];
    return sum;
}

} // namespace truestep
