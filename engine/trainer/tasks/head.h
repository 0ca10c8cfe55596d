#pragma once

#include "trainer/models/transformer.h"

namespace truestep {

/// What a task puts on top of the body.
class Head {
public:
    struct Output {
        Scores scores;
        /// Of the hidden states. Only with a gradient scale.
        Tensor gradient;
    };

    virtual ~Head() = default;

    /// Of an example that has some.
    virtual std::vector<Target> targetsOf(const Example& example) const = 0;
    /// Scores [targets, hidden] states. With a `gradientScale`, also runs the backward pass of the scaled sum.
    virtual Output run(const Tensor& hidden, const MicroBatch& batch, std::optional<double> gradientScale) const = 0;
    /// What config.json must say for transformers to build this head.
    virtual Json configChanges() const = 0;
    /// A module that the base model may hold for another purpose, and that must start afresh.
    virtual std::string freshModule() const { return {}; }
};

std::unique_ptr<Head> makeClassificationHead(const ModelSpec& spec, const Ops& ops, Parameters& parameters,
                                             const std::vector<std::string>& labelNames);
std::unique_ptr<Head> makeCausalLmHead(const Transformer& body, const Ops& ops);

} // namespace truestep
