#include "spec/families/blocks.h"

namespace truestep::families {

const char* const llamaDefaults = R"({
    "vocab_size": 32000, "hidden_size": 4096, "intermediate_size": 11008, "num_hidden_layers": 32,
    "num_attention_heads": 32, "max_position_embeddings": 2048, "pad_token_id": -1, "hidden_act": "silu",
    "rms_norm_eps": 1e-6, "rope_theta": 10000.0, "attention_bias": false, "mlp_bias": false, "attention_dropout": 0,
    "hidden_dropout": 0.1, "tie_word_embeddings": false})";

Embeddings llamaEmbeddings(const Config& config)
{
    return {.tokens = "embed_tokens",
            .vocabulary = config.size("vocab_size"),
            .width = config.size("hidden_size"),
            .positionCount = config.size("max_position_embeddings"),
            .paddingToken = config.sizeOr("pad_token_id", -1, -1)};
}

AttentionOptions llamaAttentionOptions(const Config& config)
{
    config.require(R"({"rope_interleaved": false, "is_causal": true})");
    const Heads heads = groupedHeads(config);
    return {heads, {.causal = true, .scale = usualScale(heads)}, config.dropoutRate("attention_dropout")};
}

LlamaBiases llamaBiases(const Config& config)
{
    return {config.flag("attention_bias"), config.flag("attention_bias"), config.flag("mlp_bias")};
}

Flow llamaAttention(NetworkBuilder& net, const Flow& input, const AttentionOptions& options, const LlamaBiases& biases)
{
    const auto modules = headModules(options.heads, "self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj");
    const Flow attended = net.attend(net.linear(input, modules, {.bias = biases.attentionInput}), options);
    return net.linear(attended, {{"self_attn.o_proj", net.widthOf(input)}}, {.bias = biases.attentionOutput});
}

Flow llamaFeedForward(NetworkBuilder& net, const Config& config, const Flow& input, Activation activation, bool bias)
{
    const std::int64_t width = config.size("intermediate_size");
    const Flow expanded = net.linear(input, {{"mlp.gate_proj", width}, {"mlp.up_proj", width}}, {.bias = bias});
    return net.linear(net.gate(expanded, activation), {{"mlp.down_proj", net.widthOf(input)}}, {.bias = bias});
}

void llamaModel(NetworkBuilder& net, const Config& config, const LlamaBiases& biases,
                const std::function<AttentionOptions(std::int64_t layer)>& attentionOf)
{
    net.useNorm({NormStyle::Kind::RootMeanSquare, config.number("rms_norm_eps")}, false);
    const Activation activation = config.activation("hidden_act");

    Flow x = net.embed(llamaEmbeddings(config));
    net.repeat("layers", config.size("num_hidden_layers"), [&](std::int64_t layer) {
        x.add(llamaAttention(net, net.norm(x, "input_layernorm"), attentionOf(layer), biases));
        x.add(llamaFeedForward(net, config, net.norm(x, "post_attention_layernorm"), activation, biases.feedForward));
    });
    decoderHead(net, config, net.norm(x, "norm"));
}

void uniformLlamaModel(NetworkBuilder& net, const Config& config, const LlamaBiases& biases, AttentionOptions attention)
{
    config.require(R"({"use_sliding_window": false})");
    attention.rotation = net.addRotation(readRotation(config, attention.heads.size));
    llamaModel(net, config, biases, [&](std::int64_t layer) {
        if (config.slides(layer, false))
            throw config.unsupported("layer_types");
        return attention;
    });
}

namespace {

void describeLlama(NetworkBuilder& net, const Config& config)
{
    uniformLlamaModel(net, config, llamaBiases(config), llamaAttentionOptions(config));
}

} // namespace

ModelFamily llama()
{
    return {.type = "llama",
            .languageModel = "LlamaForCausalLM",
            .classifier = "LlamaForSequenceClassification",
            .tagger = "LlamaForTokenClassification",
            .prefix = "model.",
            .causal = true,
            .tokenizerClass = "LlamaTokenizer",
            .tokenizerRule = ModelFamily::TokenizerRule::OnlyIfNamed,
            .defaults = {llamaDefaults},
            .describe = describeLlama};
}

} // namespace truestep::families
