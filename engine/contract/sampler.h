#pragma once

#include "contract/data_split.h"
#include "spec/model_spec.h"
#include "tasks/objective.h"

namespace truestep {

/// An example as the model meets it in one epoch.
struct Sample {
    /// Of the example, in its cache.
    std::int64_t row = 0;
    TokenIds tokens;
    std::int32_t secondStart = 0;
    /// Of the first token. Above 0 only while generating.
    std::int64_t firstPosition = 0;
    /// For each target, the token whose output predicts it.
    std::vector<std::int32_t> targets;
    /// One a target, or for `Objective::Classes` a 0 or 1 for each class.
    std::vector<double> labels;
};

/// Finds the targets of examples, and draws their masks. Any process gets the same.
class Sampler {
public:
    Sampler(const RunSettings& settings, const ModelSpec& spec);

    /// Without an epoch, as evaluation sees it.
    Sample operator()(const Dataset& data, std::int64_t index, std::optional<std::int64_t> epoch) const;
    std::vector<Sample> operator()(const Dataset& data, const std::vector<std::int64_t>& indices,
                                   std::optional<std::int64_t> epoch) const;
    /// Those of the `indices` that have a target.
    std::vector<std::int64_t> withTargets(const Dataset& data, std::vector<std::int64_t> indices,
                                          std::optional<std::int64_t> epoch) const;

private:
    void mask(Sample& sample, const Example& example, std::int32_t maskToken, std::optional<std::int64_t> epoch) const;

    Objective m_objective;
    std::int64_t m_seed;
    double m_maskProbability;
    bool m_causal;
    std::int64_t m_vocabulary;
    std::int64_t m_padding;
};

} // namespace truestep
