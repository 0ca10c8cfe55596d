#pragma once

#include "core/files.h"
#include "core/model_family.h"

#include <array>
#include <optional>

namespace truestep {

namespace model_file {
inline constexpr const char* config = "config.json";
inline constexpr const char* tokenizer = "tokenizer.json";
inline constexpr const char* tokenizerConfig = "tokenizer_config.json";
inline constexpr const char* weights = "model.safetensors";
inline constexpr const char* weightsIndex = "model.safetensors.index.json";
/// Carried over unchanged to the trained model, where the base model has them.
inline constexpr std::array companions{tokenizer, tokenizerConfig, "special_tokens_map.json", "generation_config.json"};
} // namespace model_file

struct DropoutRates {
    double embedding = 0;
    double attention = 0;
    double attentionOutput = 0;
    double feedForward = 0;
    double classifier = 0;
};

/// A model's config.json, checked.
struct ModelSpec {
    const ModelFamily* family = nullptr;
    std::int64_t hidden = 0;
    std::int64_t layers = 0;
    std::int64_t heads = 0;
    std::int64_t intermediate = 0;
    std::int64_t vocabulary = 0;
    std::int64_t positions = 0;
    std::int64_t tokenTypes = 0;
    /// Its embedding is not trained. Negative if there is none.
    std::int64_t paddingToken = -1;
    std::optional<std::int32_t> endToken;
    double normEpsilon = 0;
    double initialDeviation = 0;
    Activation activation = Activation::Gelu;
    DropoutRates dropout;
    /// The classes of its head, if it is a classifier already.
    std::vector<std::string> labelNames;
};

/// `dropout` replaces every rate that the family has.
ModelSpec readModelSpec(const fs::path& folder, std::optional<double> dropout = {});

/// The names of the shards that the folder's index lists.
std::vector<std::string> weightShards(const fs::path& folder);

} // namespace truestep
