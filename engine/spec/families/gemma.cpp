// Llama with a norm after each sublayer too, and with windows in most layers. Gemma 2 caps its scores and logits, and
// Gemma 3 norms its queries and keys instead.
#include "spec/families/blocks.h"

#include <cmath>

namespace truestep::families {
namespace {

constexpr const char* gemmaDefaults = R"({
    "vocab_size": 256000, "hidden_size": 2304, "intermediate_size": 9216, "num_hidden_layers": 26,
    "num_attention_heads": 8, "num_key_value_heads": 4, "head_dim": 256, "max_position_embeddings": 8192,
    "pad_token_id": 0, "hidden_activation": "gelu_pytorch_tanh", "query_pre_attn_scalar": 256, "sliding_window": 4096,
    "tie_word_embeddings": true})";

constexpr const char* gemma3Defaults = R"({
    "vocab_size": 262208, "max_position_embeddings": 131072, "sliding_window_pattern": 6, "rope_theta": 1000000.0,
    "rope_local_base_freq": 10000.0})";

AttentionOptions gemmaAttentionOptions(const Config& config)
{
    config.require(R"({"use_bidirectional_attention": false})");
    AttentionOptions attention = llamaAttentionOptions(config);
    attention.scoring.scale = 1 / std::sqrt(config.size("query_pre_attn_scalar"));
    return attention;
}

/// Unless the config lists the layers' types, every `period`th is global.
Flow gemmaBody(NetworkBuilder& net, const Config& config, const AttentionOptions& global, AttentionOptions local,
               std::int64_t period)
{
    net.useNorm({NormStyle::Kind::RootMeanSquare, config.number("rms_norm_eps"), 1}, false);
    local.scoring.window = config.sizeOr("sliding_window", 0);
    Embeddings embeddings = llamaEmbeddings(config);
    embeddings.scale = std::sqrt(embeddings.width);
    const Activation activation = config.activation("hidden_activation");

    Flow x = net.embed(embeddings);
    net.repeat("layers", config.size("num_hidden_layers"), [&](std::int64_t layer) {
        const AttentionOptions& attention = config.slides(layer, (layer + 1) % period != 0) ? local : global;
        Flow y = llamaAttention(net, net.norm(x, "input_layernorm"), attention, llamaBiases(config));
        x.add(net.norm(y, "post_attention_layernorm"));
        y = llamaFeedForward(net, config, net.norm(x, "pre_feedforward_layernorm"), activation, false);
        x.add(net.norm(y, "post_feedforward_layernorm"));
    });
    return net.norm(x, "norm");
}

void describeGemma2(NetworkBuilder& net, const Config& config)
{
    AttentionOptions attention = gemmaAttentionOptions(config);
    attention.scoring.cap = config.numberOr("attn_logit_softcapping", 0);
    attention.rotation = net.addRotation(readRotation(config, attention.heads.size));
    decoderHead(net, config, gemmaBody(net, config, attention, attention, 2), "score",
                config.numberOr("final_logit_softcapping", 0));
}

Flow gemma3Body(NetworkBuilder& net, const Config& config)
{
    AttentionOptions global = gemmaAttentionOptions(config);
    global.queryNorm = "self_attn.q_norm";
    global.keyNorm = "self_attn.k_norm";
    AttentionOptions local = global;
    const std::int64_t size = global.heads.size;
    global.rotation = net.addRotation(readRotation(config, size, {"full_attention"}));
    local.rotation = net.addRotation(readRotation(config, size, {"sliding_attention", "rope_local_base_freq", false}));
    return gemmaBody(net, config, global, local, config.size("sliding_window_pattern"));
}

void describeGemma3Text(NetworkBuilder& net, const Config& config)
{
    decoderHead(net, config, gemma3Body(net, config), "score", config.numberOr("final_logit_softcapping", 0));
}

/// transformers' multimodal class applies no cap.
void describeGemma3(NetworkBuilder& net, const Config& config)
{
    decoderHead(net, config, gemma3Body(net, config));
}

} // namespace

ModelFamily gemma2()
{
    return {
        .type = "gemma2",
        .languageModel = "Gemma2ForCausalLM",
        .classifier = "Gemma2ForSequenceClassification",
        .tagger = "Gemma2ForTokenClassification",
        .prefix = "model.",
        .causal = true,
        .tokenizerClass = "GemmaTokenizer",
        .defaults = {llamaDefaults, gemmaDefaults, R"({"attn_logit_softcapping": 50, "final_logit_softcapping": 30})"},
        .describe = describeGemma2};
}

ModelFamily gemma3Text()
{
    return {.type = "gemma3_text",
            .languageModel = "Gemma3ForCausalLM",
            .classifier = "Gemma3TextForSequenceClassification",
            .tagger = nullptr,
            .prefix = "model.",
            .causal = true,
            .tokenizerClass = "GemmaTokenizer",
            .defaults = {llamaDefaults, gemmaDefaults, gemma3Defaults},
            .describe = describeGemma3Text};
}

ModelFamily gemma3()
{
    ModelFamily family = gemma3Text();
    family.type = "gemma3";
    family.languageModel = "Gemma3ForConditionalGeneration";
    family.classifier = "Gemma3ForSequenceClassification";
    family.prefix = "language_model.model.";
    family.multimodal = {"text_config", "model.language_model.", {"vision_tower.", "multi_modal_projector."}};
    family.describe = describeGemma3;
    return family;
}

} // namespace truestep::families
