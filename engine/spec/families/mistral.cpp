// Llama without biases, and with a window in every layer.
#include "spec/families/blocks.h"

namespace truestep::families {
namespace {

void describeMistral(NetworkBuilder& net, const Config& config)
{
    AttentionOptions attention = llamaAttentionOptions(config);
    attention.scoring.window = config.sizeOr("sliding_window", 0);
    uniformLlamaModel(net, config, {}, attention);
}

} // namespace

ModelFamily mistral()
{
    return {.type = "mistral",
            .languageModel = "MistralForCausalLM",
            .classifier = "MistralForSequenceClassification",
            .tagger = "MistralForTokenClassification",
            .prefix = "model.",
            .causal = true,
            .tokenizerClass = "LlamaTokenizer",
            .tokenizerRule = ModelFamily::TokenizerRule::Never,
            .defaults = {llamaDefaults, R"({
                "intermediate_size": 14336, "num_key_value_heads": 8, "max_position_embeddings": 131072,
                "sliding_window": 4096})"},
            .describe = describeMistral};
}

} // namespace truestep::families
