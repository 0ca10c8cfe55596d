#pragma once

#include "contract/sampler.h"
#include "trainer/ops/ops.h"

namespace truestep {

/// What the model made of some consecutive targets, on the device. Each tensor has a row a target.
struct Outputs {
    /// [targets, classes or vocabulary]. A backward pass overwrites them.
    Tensor logits;
    Tensor losses;
    /// Of one shape and type.
    Tensor predictions;
    Tensor labels;
};

using OutputObserver = std::function<void(const Outputs&)>;

/// Scores each target on its own, so that a step's loss is a sum over any split of them.
class Loss {
public:
    virtual ~Loss() = default;

    /// With a `gradientScale`, overwrites `logits` with the gradient of the scaled sum of the losses.
    virtual Scores score(const Tensor& logits, const Tensor& labels, std::optional<double> gradientScale) const = 0;
    /// How sure the predictions are, from wide logits. Undefined where that has no meaning.
    virtual Tensor probabilities(const Tensor& logits) const = 0;
};

/// What training may change of the loss of one class or tag. Evaluations go without, so that runs compare.
struct LossShaping {
    double smoothing = 0;
    /// Empty if all are 1.
    std::vector<double> classWeights;

    /// What a step's loss is divided by is the sum of this over its examples.
    double weightOf(const Sample& sample) const;
};

/// `cap` is that of `Network::Logits`.
std::unique_ptr<Loss> makeLoss(Objective objective, const Ops& ops, double cap);
/// `wide` has the device and the type of the logits.
std::unique_ptr<Loss> makeLoss(Objective objective, const Ops& ops, double cap, const LossShaping& shaping,
                               const at::TensorOptions& wide);

std::unique_ptr<Loss> makeCrossEntropy(const Ops& ops, double cap);
std::unique_ptr<Loss> makeShapedCrossEntropy(const LossShaping& shaping, const at::TensorOptions& wide);
std::unique_ptr<Loss> makeBinaryCrossEntropy();
std::unique_ptr<Loss> makeSquaredError();

} // namespace truestep
