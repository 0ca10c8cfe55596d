#pragma once

#include "spec/network_builder.h"

namespace truestep {

/// One transformers architecture. Each is a file in families/.
struct ModelFamily {
    /// When transformers builds a tokenizer's stages by its class, in place of those in tokenizer.json.
    enum class TokenizerRule : std::uint8_t {
        /// By the class that the folder names, or else the family's.
        AsNamed,
        /// By the family's class, whatever the folder names.
        Always,
        OnlyIfNamed,
        Never
    };

    /// A checkpoint that holds this text model beside others, which are saved again as they are.
    struct Multimodal {
        /// The text model's part of config.json.
        const char* configKey;
        /// What stands for `prefix` in the names of transformers' modules, and so in an adapter.
        const char* modulePrefix;
        /// Start the names of the other models' weights.
        std::vector<const char*> otherModels;
    };

    const char* type;
    /// transformers' classes. Null for a head that it does not give the family.
    const char* languageModel;
    const char* classifier;
    const char* tagger;
    /// Starts the body's names in a checkpoint that has a head.
    const char* prefix;
    bool causal = false;
    const char* tokenizerClass = "PreTrainedTokenizerFast";
    TokenizerRule tokenizerRule = TokenizerRule::AsNamed;
    /// JSON objects with the values that transformers assumes for absent keys. A later one wins.
    std::vector<const char*> defaults;
    /// Start the names of weights that a task may leave unused, besides the heads that many families have.
    std::vector<const char*> optionalWeights;
    std::optional<Multimodal> multimodal;
    /// The forward pass.
    void (*describe)(NetworkBuilder& net, const Config& config);
};

/// Null for a `model_type` that is not supported.
const ModelFamily* knownModelFamily(const std::string& type);
/// Throws for one.
const ModelFamily& findModelFamily(const std::string& type);

} // namespace truestep
