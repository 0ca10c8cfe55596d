// Llama, in which some layers have no rotation, and may have a window instead.
#include "spec/families/blocks.h"

#include <nlohmann/json.hpp>

namespace truestep::families {
namespace {

bool smolLm3Rotates(const Config& config, std::int64_t layer)
{
    // Despite its name, the list has a 1 for each layer that rotates.
    const Json listed = config.value("no_rope_layers");
    if (listed.is_null())
        return (layer + 1) % config.size("no_rope_layer_interval") != 0;
    if (!listed.is_array() || layer >= std::ssize(listed) || !listed[layer].is_number_unsigned())
        throw config.unsupported("no_rope_layers");
    return listed[layer] != 0;
}

void describeSmolLm3(NetworkBuilder& net, const Config& config)
{
    const AttentionOptions plain = llamaAttentionOptions(config);
    const int rotation = net.addRotation(readRotation(config, plain.heads.size));
    llamaModel(net, config, llamaBiases(config), [&](std::int64_t layer) {
        const bool rotates = smolLm3Rotates(config, layer);
        AttentionOptions attention = plain;
        attention.rotation = rotates ? rotation : noId;
        if (config.slides(layer, config.flag("use_sliding_window") && !rotates))
            attention.scoring.window = config.sizeOr("sliding_window", 0);
        return attention;
    });
}

} // namespace

ModelFamily smolLm3()
{
    return {.type = "smollm3",
            .languageModel = "SmolLM3ForCausalLM",
            .classifier = "SmolLM3ForSequenceClassification",
            .tagger = "SmolLM3ForTokenClassification",
            .prefix = "model.",
            .causal = true,
            .defaults = {llamaDefaults, R"({
                "vocab_size": 128256, "hidden_size": 2048, "num_hidden_layers": 36, "num_attention_heads": 16,
                "num_key_value_heads": 4, "max_position_embeddings": 32768, "pad_token_id": 128004,
                "rope_theta": 2000000.0, "no_rope_layer_interval": 4, "use_sliding_window": false,
                "tie_word_embeddings": true})"},
            .describe = describeSmolLm3};
}

} // namespace truestep::families
