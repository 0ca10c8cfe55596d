#pragma once

#include "trainer/models/transformer.h"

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

/// What a task puts on top of the body.
class Head {
public:
    struct Context {
        Objective objective;
        const ModelSpec& spec;
        const Transformer& body;
        const Ops& ops;
        Parameters& parameters;

        /// All that a new weight of the head has in common with the others.
        Parameter like(bool frozen) const
        {
            return {.unit = spec.layers + 1, .origin = Parameter::Origin::Head, .frozen = frozen};
        }
        Parameter matrixLike(bool frozen, bool narrow) const;
    };

    virtual ~Head() = default;

    /// Scores [targets, hidden] states, in one or more calls of `observer`. With a `gradientScale`, also runs the
    /// backward pass of the scaled sum of the losses, and gives the states' gradient.
    virtual Tensor run(const Tensor& hidden, const MicroBatch& batch, std::optional<double> gradientScale,
                       const OutputObserver& observer) const = 0;
    /// What config.json must say for transformers to build this head, besides its class.
    virtual Json configChanges() const;
    /// A module that the base model may hold for another purpose, and that must start afresh.
    virtual std::string freshModule() const { return {}; }
};

/// Classes, a number or tags.
std::unique_ptr<Head> makeLabelHead(const Head::Context& context, const std::vector<std::string>& labelNames);
/// Masked or next tokens.
std::unique_ptr<Head> makeVocabularyHead(const Head::Context& context);

} // namespace truestep
