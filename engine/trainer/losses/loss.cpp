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

} // namespace truestep
