#pragma once

#include "settings/settings.h"
#include "spec/model_family.h"
#include "spec/model_files.h"

namespace truestep {

/// A model's config.json, checked.
struct ModelSpec {
    const ModelFamily* family = nullptr;
    /// Of the text model, where the file describes several.
    Config config;
    std::int64_t layers = 0;
    std::int64_t hidden = 0;
    std::int64_t vocabulary = 0;
    std::int64_t tokenTypes = 0;
    /// The most tokens in an example.
    std::int64_t longest = 0;
    /// Of the body alone.
    std::int64_t bodyWeights = 0;
    /// The name of that weight in a checkpoint.
    std::string tokenEmbedding;
    /// As `Network::adaptable`.
    std::vector<std::vector<std::string>> adaptable;
    /// What a saved model pads batches with: the config's padding token, or else its end token. A decoder classifies a
    /// text by its last token that is not this one, as in transformers.
    std::int64_t batchPadding = -1;
    /// config.json's, then those that generation_config.json adds.
    std::vector<std::int32_t> endTokens;
    bool tiesEmbeddings = true;
    /// The transformers class that saved it.
    std::string savedAs;
    /// The classes of its head, if that has some.
    std::vector<std::string> labelNames;

    Network network(Objective objective, std::int64_t labels = 2, const LoraSpec& lora = {}) const;
    /// With the settings' head and adapters.
    Network network(const RunSettings& settings, std::int64_t labels = 2) const;
    /// Throws for a module that the family lacks.
    LoraSpec lora(const RunSettings& settings) const;
    /// Of the body and of an output table that is not tied.
    std::int64_t weights() const { return bodyWeights + (tiesEmbeddings ? 0 : vocabulary * hidden); }

    /// The transformers class for an objective. Empty if there is none.
    std::string architecture(Objective objective) const;
    /// `labelNames`, if the head that the model has serves this objective.
    std::vector<std::string> classesFor(Objective objective) const;
    /// Whether its head for classes, tags or a number serves these classes: its own, or as many numbers from 0.
    bool keepsHead(Objective objective, const std::vector<std::string>& classes) const;
};

/// `dropout` replaces every rate that the family has.
ModelSpec readModelSpec(const fs::path& folder, std::optional<double> dropout = {});
/// The classes that a classifier's config names.
std::vector<std::string> labelNamesIn(const Json& config);

} // namespace truestep
