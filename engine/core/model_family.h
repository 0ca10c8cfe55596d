#pragma once

#include "core/activation.h"

#include <optional>
#include <string>
#include <vector>

namespace truestep {

/// All that tells one transformers architecture from another: config keys, weight names and variants.
struct ModelFamily {
    /// A key of config.json, with the value that transformers assumes in its absence. A switch is 0 or 1.
    struct Key {
        const char* name = nullptr;
        double initial = 0;
    };

    struct Keys {
        Key hidden, layers, heads, intermediate, vocabulary, positions, tokenTypes, normEpsilon;
        Key embeddingDropout, attentionDropout, attentionOutputDropout, feedForwardDropout;
        /// Below 0, these are the feed-forward rate.
        Key classifierDropout, taggerDropout;
        Key paddingToken;
        const char* activation;
        const char* initialActivation;
        /// 0 is the plain case: as many as `heads`, `hidden / heads`, and no window.
        Key keyHeads, headSize, window;
        Key attentionInputBias{nullptr, 1}, attentionOutputBias{nullptr, 1}, feedForwardBias{nullptr, 1};
        Key tiesEmbeddings{"tie_word_embeddings", 1};
    };

    /// Module names, without the prefix and ".weight". Those after `layer` continue "<layer><number>.".
    struct Names {
        const char* tokenEmbedding;
        /// Null where attention rotates queries and keys instead.
        const char* positionEmbedding = nullptr;
        const char* tokenTypeEmbedding = nullptr;
        /// After the embeddings, or after the last layer in a family that norms first.
        const char* outerNorm;
        const char* layer;
        /// Query, key and value, or one module that holds all three.
        std::vector<const char*> attentionInput;
        /// Norms of each head's query and key, where there are some.
        const char* queryNorm = nullptr;
        const char* keyNorm = nullptr;
        const char* attentionOutput;
        const char* attentionNorm;
        /// One module, or a gate and what it multiplies.
        std::vector<const char*> feedForwardInput;
        const char* feedForwardOutput;
        const char* feedForwardNorm;
    };

    /// The heads have full module names.
    struct Classifier {
        const char* pooler = nullptr;
        Activation pooling = Activation::Tanh;
        const char* output;
        bool bias = true;
        bool dropsBeforePooler = false;
    };

    /// What an encoder puts before its vocabulary.
    struct MaskedHead {
        const char* dense = nullptr;
        const char* norm = nullptr;
        /// The module that holds the vocabulary's bias.
        const char* output = nullptr;
        /// Empty where it is the body's.
        std::optional<Activation> activation;
    };

    /// A config key with the one value (as JSON) that is implemented.
    struct Requirement {
        const char* key;
        const char* value;
    };

    const char* type;
    /// Starts the names of transformers' classes.
    const char* classPrefix;
    /// Starts the body's names in a checkpoint that has a head.
    const char* prefix;
    bool causal = false;
    bool normsFirst = false;
    /// RMSNorm in place of LayerNorm.
    bool rootMeanSquare = false;
    /// The body's matrices are stored [in, out].
    bool transposed = false;
    /// New output projections shrink with depth.
    bool scalesResidualInit = false;
    /// Positions count from the padding token's id plus one.
    bool positionsFollowPadding = false;
    Keys keys;
    Names names;
    Classifier classifier;
    /// The output layer of token classification.
    const char* tagger = "classifier";
    MaskedHead maskedHead;
    /// Ends the name of the language model's class.
    const char* languageModelSuffix = "ForMaskedLM";
    std::vector<Requirement> requirements;

    bool rotates() const { return !names.positionEmbedding; }
    bool gated() const { return names.feedForwardInput.size() == 2; }
    /// The linear modules of a layer.
    std::vector<std::string> linearModules() const;
};

/// Throws for a `model_type` that is not supported.
const ModelFamily& findModelFamily(const std::string& type);

} // namespace truestep
