// Llama with a bias on its queries, keys and values (Qwen2), or with a norm of each query and key (Qwen3).
#include "spec/families/blocks.h"

namespace truestep::families {
namespace {

constexpr const char* qwenDefaults = R"({
    "vocab_size": 151936, "intermediate_size": 22016, "num_key_value_heads": 32, "max_position_embeddings": 32768})";

void describeQwen2(NetworkBuilder& net, const Config& config)
{
    uniformLlamaModel(net, config, {.attentionInput = true}, llamaAttentionOptions(config));
}

void describeQwen3(NetworkBuilder& net, const Config& config)
{
    AttentionOptions attention = llamaAttentionOptions(config);
    attention.queryNorm = "self_attn.q_norm";
    attention.keyNorm = "self_attn.k_norm";
    const bool bias = config.flag("attention_bias");
    uniformLlamaModel(net, config, {.attentionInput = bias, .attentionOutput = bias}, attention);
}

} // namespace

ModelFamily qwen2()
{
    return {.type = "qwen2",
            .languageModel = "Qwen2ForCausalLM",
            .classifier = "Qwen2ForSequenceClassification",
            .tagger = "Qwen2ForTokenClassification",
            .prefix = "model.",
            .causal = true,
            .tokenizerClass = "Qwen2Tokenizer",
            .tokenizerRule = ModelFamily::TokenizerRule::Always,
            .defaults = {llamaDefaults, qwenDefaults},
            .describe = describeQwen2};
}

ModelFamily qwen3()
{
    return {.type = "qwen3",
            .languageModel = "Qwen3ForCausalLM",
            .classifier = "Qwen3ForSequenceClassification",
            .tagger = "Qwen3ForTokenClassification",
            .prefix = "model.",
            .causal = true,
            .tokenizerClass = "Qwen2Tokenizer",
            .defaults = {llamaDefaults, qwenDefaults, R"({"head_dim": 128})"},
            .describe = describeQwen3};
}

} // namespace truestep::families
