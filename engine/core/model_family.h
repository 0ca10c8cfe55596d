#pragma once

#include "core/activation.h"

#include <string>
#include <vector>

namespace truestep {

/// All that tells one transformers architecture from another: config keys, weight names and variants.
struct ModelFamily {
    /// A key of config.json, with the value that transformers assumes in its absence.
    struct Key {
        const char* name = nullptr;
        double initial = 0;
    };
    struct Keys {
        Key hidden, layers, heads, intermediate, vocabulary, positions, tokenTypes, normEpsilon;
        Key embeddingDropout, attentionDropout, attentionOutputDropout, feedForwardDropout, classifierDropout;
        Key paddingToken;
        const char* activation;
        const char* initialActivation;
    };
    /// Module names, without the prefix and ".weight". Those after `layer` continue "<layer><number>.".
    struct Names {
        const char* tokenEmbedding;
        const char* positionEmbedding;
        const char* tokenTypeEmbedding = nullptr;
        /// After the embeddings, or after the last layer in a family that norms first.
        const char* outerNorm;
        const char* layer;
        /// Query, key and value, or one module that holds all three.
        std::vector<const char*> attentionInput;
        const char* attentionOutput;
        const char* attentionNorm;
        const char* feedForwardInput;
        const char* feedForwardOutput;
        const char* feedForwardNorm;
    };
    /// Full module names.
    struct Classifier {
        const char* architecture;
        const char* pooler = nullptr;
        Activation pooling = Activation::Tanh;
        const char* output;
        bool bias = true;
    };
    /// A config key with the one value (as JSON) that is implemented.
    struct Requirement {
        const char* key;
        const char* value;
    };

    const char* type;
    /// Starts the body's names in a checkpoint that has a head.
    const char* prefix;
    bool causal = false;
    bool normsFirst = false;
    /// The body's matrices are stored [in, out].
    bool transposed = false;
    /// New output projections shrink with depth.
    bool scalesResidualInit = false;
    Keys keys;
    Names names;
    Classifier classifier;
    const char* languageModelArchitecture = nullptr;
    std::vector<Requirement> requirements;
};

/// Throws for a `model_type` that is not supported.
const ModelFamily& findModelFamily(const std::string& type);

} // namespace truestep
