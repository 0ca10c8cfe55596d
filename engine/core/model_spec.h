#pragma once

#include "core/files.h"
#include "core/model_family.h"
#include "core/objective.h"

#include <array>
#include <optional>

namespace truestep {

namespace model_file {
inline constexpr const char* config = "config.json";
inline constexpr const char* tokenizer = "tokenizer.json";
inline constexpr const char* tokenizerConfig = "tokenizer_config.json";
inline constexpr const char* weights = "model.safetensors";
inline constexpr const char* torchWeights = "pytorch_model.bin";
inline constexpr const char* specialTokens = "special_tokens_map.json";
inline constexpr const char* generationConfig = "generation_config.json";
inline constexpr const char* chatTemplate = "chat_template.jinja";
inline constexpr const char* adapterConfig = "adapter_config.json";
inline constexpr const char* adapterWeights = "adapter_model.safetensors";
/// Where a merged model keeps its adapter.
inline constexpr const char* adapterFolder = "adapter";
/// The config that fits an adapter's head. Named config.json, it would make transformers take the folder for a model.
inline constexpr const char* adaptedConfig = "model_config.json";
inline constexpr const char* torchAdapterWeights = "adapter_model.bin";
/// An adapter's config, in a folder that also has its base. The adapter is merged in as the weights are loaded.
inline constexpr const char* mergedAdapterConfig = "merged_adapter_config.json";
/// In an exported adapter: the hash of the weights that it was trained on.
inline constexpr const char* baseRecord = "base_model.json";
inline constexpr const char* addedTokens = "added_tokens.json";
inline constexpr const char* processorChatTemplate = "chat_template.json";
/// A folder of NAME.jinja.
inline constexpr const char* chatTemplates = "additional_chat_templates";
inline constexpr const char* wordPieces = "vocab.txt";
inline constexpr const char* bytePairs = "vocab.json";
inline constexpr const char* merges = "merges.txt";
inline constexpr const char* sentencePieces = "tokenizer.model";
inline constexpr const char* fairseqSentencePieces = "sentencepiece.bpe.model";
/// What a tokenizer is read from where there is no tokenizer.json.
inline constexpr std::array vocabularies{wordPieces, bytePairs, merges, sentencePieces, fairseqSentencePieces};
/// Carried over to the trained model, where the base model has them.
inline constexpr std::array companions{tokenizer,    tokenizerConfig, specialTokens,        generationConfig,
                                       chatTemplate, addedTokens,     processorChatTemplate};
/// Carried over too, since some tools read these and not tokenizer.json.
inline constexpr std::array sentencePieceModels{sentencePieces, fairseqSentencePieces};
} // namespace model_file

struct DropoutRates {
    double embedding = 0;
    double attention = 0;
    double attentionOutput = 0;
    double feedForward = 0;
    double classifier = 0;
    double tagger = 0;
};

/// A model's config.json, checked.
struct ModelSpec {
    const ModelFamily* family = nullptr;
    std::int64_t hidden = 0;
    std::int64_t layers = 0;
    std::int64_t heads = 0;
    /// Each serves `heads / keyHeads` query heads.
    std::int64_t keyHeads = 0;
    std::int64_t headSize = 0;
    /// How many tokens one sees, itself among them. 0 for all.
    std::int64_t window = 0;
    std::int64_t intermediate = 0;
    std::int64_t vocabulary = 0;
    std::int64_t positions = 0;
    std::int64_t tokenTypes = 0;
    /// Its embedding is not trained. Negative if there is none.
    std::int64_t paddingToken = -1;
    /// What a saved model pads batches with: the config's padding token, or else its end token. A decoder classifies a
    /// text by its last token that is not this one, as in transformers.
    std::int64_t batchPadding = -1;
    /// config.json's, then those that generation_config.json adds.
    std::vector<std::int32_t> endTokens;
    bool attentionInputBias = true;
    bool attentionOutputBias = true;
    bool feedForwardBias = true;
    bool tiesEmbeddings = true;
    std::vector<double> rotaryFrequencies;
    double normEpsilon = 0;
    double initialDeviation = 0;
    Activation activation = Activation::Gelu;
    DropoutRates dropout;
    /// The transformers class that saved it.
    std::string savedAs;
    /// The classes of its head, if that has some.
    std::vector<std::string> labelNames;

    /// The transformers class for an objective.
    std::string architecture(Objective objective) const;
    /// `labelNames`, if the head that the model has serves this objective.
    std::vector<std::string> classesFor(Objective objective) const;
    /// Whether its head for classes, tags or a number serves these classes: its own, or as many numbers from 0.
    bool keepsHead(Objective objective, const std::vector<std::string>& classes) const;
    std::int64_t firstPosition() const { return family->positionsFollowPadding ? paddingToken + 1 : 0; }
    /// The most tokens in an example.
    std::int64_t longest() const { return positions - firstPosition(); }
    /// The widths of what a layer's two sublayers project their input to.
    std::int64_t attentionWidth() const { return (heads + 2 * keyHeads) * headSize; }
    std::int64_t feedForwardWidth() const { return intermediate * (family->gated() ? 2 : 1); }
    std::int64_t layerWeights() const
    {
        return hidden * (attentionWidth() + heads * headSize + feedForwardWidth() + intermediate);
    }
    /// Of the matrices, which are nearly all.
    std::int64_t weights() const
    {
        return layers * layerWeights() +
               hidden * (vocabulary * (tiesEmbeddings ? 1 : 2) + (family->rotates() ? 0 : positions));
    }
};

/// Which of a layer's linear modules get adapters, and how large.
struct LoraSpec {
    std::int64_t rank = 0;
    double alpha = 0;
    std::vector<std::string> modules;

    /// Throws for a name that the family lacks.
    LoraSpec(const RunSettings& settings, const ModelFamily& family);
    double scale() const { return alpha / static_cast<double>(rank); }
};

/// `dropout` replaces every rate that the family has.
ModelSpec readModelSpec(const fs::path& folder, std::optional<double> dropout = {});
/// The classes that a classifier's config names.
std::vector<std::string> labelNamesIn(const Json& config);

/// config.json, or what stands for it in an adapter's folder.
fs::path modelConfigFile(const fs::path& folder);
/// The files of its tokenizer, chat templates and generation settings, by their paths in the folder.
std::vector<std::string> companionsIn(const fs::path& folder);
/// Those, the config and the weights, in a folder that Truestep has written.
std::vector<std::string> savedModelFilesIn(const fs::path& folder);
/// The config, and those of its companions that are read.
std::vector<fs::path> descriptionFiles(const fs::path& folder);

} // namespace truestep
