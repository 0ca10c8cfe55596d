// An encoder that norms first and rotates. Most of its layers see only the tokens nearby.
#include "spec/families/blocks.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace truestep::families {
namespace {

/// Of the deviation of new weights that write to the residual stream.
double modernBertOutputScale(const Config& config)
{
    return 1 / std::sqrt(2 * config.size("num_hidden_layers"));
}

Flow modernBertBody(NetworkBuilder& net, const Config& config)
{
    config.require(R"({"rope_scaling": null})");
    const Heads heads = evenHeads(config);
    const std::int64_t hidden = heads.queryWidth();
    AttentionOptions global{heads, {.scale = usualScale(heads)}, config.dropoutRate("attention_dropout")};
    AttentionOptions local = global;
    global.rotation = net.addRotation(readRotation(config, heads.size, {"full_attention", "global_rope_theta", false}));
    const char* localTheta = config.isNone("local_rope_theta") ? "global_rope_theta" : "local_rope_theta";
    local.rotation = net.addRotation(readRotation(config, heads.size, {"sliding_attention", localTheta, false}));
    local.scoring.window = config.sizeOr("sliding_window", config.size("local_attention") / 2) + 1;
    const bool attentionBias = config.flag("attention_bias");
    const bool feedForwardBias = config.flag("mlp_bias");
    const double outputScale = modernBertOutputScale(config);

    Flow x = net.embed({.tokens = "embeddings.tok_embeddings",
                        .vocabulary = config.size("vocab_size"),
                        .width = hidden,
                        .positionCount = config.size("max_position_embeddings"),
                        .paddingToken = config.sizeOr("pad_token_id", -1, -1)});
    x = net.dropout(net.normed(x, "embeddings.norm"), "embedding", config.dropoutRate("embedding_dropout"));
    net.repeat("layers", config.size("num_hidden_layers"), [&](std::int64_t layer) {
        const bool isLocal = config.slides(layer, layer % config.size("global_attn_every_n_layers") != 0);
        Flow y = net.linear(layer == 0 ? x : net.norm(x, "attn_norm"), {{"attn.Wqkv", heads.width()}}, {attentionBias});
        y = net.attend(y, isLocal ? local : global);
        x.add(net.linear(y, {{"attn.Wo", hidden}}, {attentionBias, outputScale}),
              net.dropoutSite("attention output", global.dropout));

        y = net.linear(net.norm(x, "mlp_norm"), {{"mlp.Wi", 2 * config.size("intermediate_size")}}, {feedForwardBias});
        y = net.dropout(net.gate(y, config.activation("hidden_activation")), "feed-forward",
                        config.dropoutRate("mlp_dropout"));
        x.add(net.linear(y, {{"mlp.Wo", hidden}}, {feedForwardBias, outputScale}));
    });
    return net.norm(x, "final_norm");
}

void describeModernBert(NetworkBuilder& net, const Config& config)
{
    net.useNorm({NormStyle::Kind::Layer, config.number("norm_eps")}, config.flag("norm_bias"));
    if (config.value("classifier_pooling") == "mean")
        net.poolByMean();
    else
        config.require(R"({"classifier_pooling": "cls"})");

    Flow x = net.beginHead(modernBertBody(net, config));
    const std::int64_t hidden = net.widthOf(x);
    x = net.linear(x, {{"head.dense", hidden}}, {config.flag("classifier_bias"), modernBertOutputScale(config)});
    x = net.activate(x, config.activation("classifier_activation"));
    x = net.norm(x, "head.norm");
    if (predictsTokens(net.objective()))
        return net.scoreTokens(x, "decoder", config.flag("decoder_bias") ? "decoder.bias" : nullptr);
    net.scoreLabels(net.dropout(x, "classifier", config.dropoutRate("classifier_dropout")), "classifier",
                    {.bias = true, .initialDeviation = 1 / std::sqrt(hidden)});
}

} // namespace

ModelFamily modernBert()
{
    return {.type = "modernbert",
            .languageModel = "ModernBertForMaskedLM",
            .classifier = "ModernBertForSequenceClassification",
            .tagger = "ModernBertForTokenClassification",
            .prefix = "model.",
            .tokenizerRule = ModelFamily::TokenizerRule::Always,
            .defaults = {R"({
                "vocab_size": 50368, "hidden_size": 768, "intermediate_size": 1152, "num_hidden_layers": 22,
                "num_attention_heads": 12, "max_position_embeddings": 8192, "pad_token_id": 50283,
                "hidden_activation": "gelu", "norm_eps": 1e-5, "norm_bias": false, "attention_bias": false,
                "mlp_bias": false, "decoder_bias": true, "local_attention": 128, "global_attn_every_n_layers": 3,
                "global_rope_theta": 160000.0, "local_rope_theta": 10000.0, "embedding_dropout": 0,
                "attention_dropout": 0, "mlp_dropout": 0, "classifier_dropout": 0, "classifier_pooling": "cls",
                "classifier_bias": false, "classifier_activation": "gelu", "tie_word_embeddings": true})"},
            .optionalWeights = {"head.", "decoder."},
            .describe = describeModernBert};
}

} // namespace truestep::families
