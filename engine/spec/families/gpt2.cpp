#include "spec/families/blocks.h"

#include <cmath>

namespace truestep::families {
namespace {

void describeGpt2(NetworkBuilder& net, const Config& config)
{
    config.require(R"({"scale_attn_weights": true, "scale_attn_by_inverse_layer_idx": false,
                       "add_cross_attention": false, "token_classification_bias": true})");
    net.useNorm({NormStyle::Kind::Layer, config.number("layer_norm_epsilon")}, true);
    // transformers knows the sizes by their common names too, and those win.
    const Heads heads =
        evenHeads(config, config.either("hidden_size", "n_embd"), config.either("num_attention_heads", "n_head"));
    const std::int64_t hidden = heads.queryWidth();
    const std::int64_t layers = config.size(config.either("num_hidden_layers", "n_layer"));
    const AttentionOptions attention{
        heads, {.causal = true, .scale = usualScale(heads)}, config.dropoutRate("attn_pdrop")};
    const LinearOptions inward{.bias = true, .transposed = true};
    const LinearOptions outward{.bias = true, .initialScale = 1 / std::sqrt(2 * layers), .transposed = true};
    const double dropout = config.dropoutRate("resid_pdrop");

    Flow x = net.embed({.tokens = "wte",
                        .vocabulary = config.size("vocab_size"),
                        .width = hidden,
                        .positions = "wpe",
                        .positionCount = config.size(config.either("max_position_embeddings", "n_positions"))});
    x = net.dropout(x, "embedding", config.dropoutRate("embd_pdrop"));
    net.repeat("h", layers, [&](std::int64_t) {
        const Flow projected = net.linear(net.norm(x, "ln_1"), {{"attn.c_attn", heads.width()}}, inward);
        x.add(net.linear(net.attend(projected, attention), {{"attn.c_proj", hidden}}, outward),
              net.dropoutSite("attention output", dropout));

        const Flow expanded =
            net.linear(net.norm(x, "ln_2"), {{"mlp.c_fc", config.sizeOr("n_inner", 4 * hidden)}}, inward);
        const Flow activated = net.activate(expanded, config.activation("activation_function"));
        x.add(net.linear(activated, {{"mlp.c_proj", hidden}}, outward), net.dropoutSite("feed-forward", dropout));
    });
    decoderHead(net, config, net.norm(x, "ln_f"), "classifier");
}

} // namespace

ModelFamily gpt2()
{
    return {.type = "gpt2",
            .languageModel = "GPT2LMHeadModel",
            .classifier = "GPT2ForSequenceClassification",
            .tagger = "GPT2ForTokenClassification",
            .prefix = "transformer.",
            .causal = true,
            .tokenizerClass = "GPT2Tokenizer",
            .defaults = {R"({
                "vocab_size": 50257, "n_embd": 768, "n_layer": 12, "n_head": 12, "n_positions": 1024,
                "activation_function": "gelu_new", "layer_norm_epsilon": 1e-5, "embd_pdrop": 0.1, "attn_pdrop": 0.1,
                "resid_pdrop": 0.1, "hidden_dropout": 0.1, "tie_word_embeddings": true})"},
            .optionalWeights = {"multiple_choice_head."},
            .describe = describeGpt2};
}

} // namespace truestep::families
