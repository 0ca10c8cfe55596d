#pragma once

#include "base/files.h"

#include <array>
#include <vector>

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
inline constexpr const char* debertaSentencePieces = "spm.model";
/// What a tokenizer is read from where there is no tokenizer.json.
inline constexpr std::array vocabularies{wordPieces,           bytePairs, merges, sentencePieces, fairseqSentencePieces,
                                         debertaSentencePieces};
/// Carried over to the trained model, where the base model has them.
inline constexpr std::array companions{tokenizer,    tokenizerConfig, specialTokens,        generationConfig,
                                       chatTemplate, addedTokens,     processorChatTemplate};
/// Carried over too, since some tools read these and not tokenizer.json.
inline constexpr std::array sentencePieceModels{sentencePieces, fairseqSentencePieces};
/// And those that prepare a multimodal model's other inputs.
inline constexpr std::array processors{"preprocessor_config.json", "processor_config.json"};
} // namespace model_file

/// config.json, or what stands for it in an adapter's folder.
fs::path modelConfigFile(const fs::path& folder);
/// The files of its tokenizer, chat templates and generation settings, by their paths in the folder.
std::vector<std::string> companionsIn(const fs::path& folder);
/// Those, the config and the weights, in a folder that Truestep has written.
std::vector<std::string> savedModelFilesIn(const fs::path& folder);
/// The config, and those of its companions that are read.
std::vector<fs::path> descriptionFiles(const fs::path& folder);

} // namespace truestep
