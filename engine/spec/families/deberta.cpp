// DeBERTa-v2 and v3: BERT, whose queries and keys also meet keys and queries that stand for their distance.
#include "spec/families/blocks.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace truestep::families {
namespace {

/// A key that holds a list, or a text with bars between its items.
bool debertaLists(const Config& config, const char* key, const std::string& item)
{
    const Json list = config.value(key);
    if (!list.is_string())
        return std::find(list.begin(), list.end(), item) != list.end();
    std::string text = list;
    std::ranges::transform(text, text.begin(),
                           [](unsigned char letter) { return letter == '|' ? ',' : std::tolower(letter); });
    return std::ranges::count(commaSeparated(text), item) > 0;
}

/// The embeddings of distances. With `position_buckets`, near distances each have their own, and further ones share
/// ever wider buckets.
Flow debertaDistances(NetworkBuilder& net, const Config& config)
{
    const std::int64_t given = config.size("max_relative_positions", -1);
    const std::int64_t furthest = given > 0 ? given : config.size("max_position_embeddings");
    const std::int64_t buckets = config.size("position_buckets", -1);
    const std::int64_t span = buckets > 0 ? buckets : furthest;
    const std::int64_t exact = buckets / 2;
    if (buckets > 0 && (exact < 2 || furthest - 1 <= exact))
        throw config.unsupported("position_buckets");
    const auto logOver = [&](std::int64_t size) {
        return std::log(static_cast<double>(size) / static_cast<double>(exact));
    };
    const auto rowAt = [&](std::int64_t distance) {
        std::int64_t size = std::abs(distance);
        if (buckets > 0 && size > exact)
            size =
                exact + std::llround(std::ceil(logOver(size) / logOver(furthest - 1) * static_cast<double>(exact - 1)));
        return std::clamp<std::int64_t>(span + (distance > 0 ? -size : size), 0, 2 * span - 1);
    };
    const Flow table = net.embedDistances({"encoder.rel_embeddings", config.size("hidden_size")}, 2 * span,
                                          std::min<std::int64_t>(4 * std::max(furthest, span), 1 << 20), rowAt);
    return debertaLists(config, "norm_rel_ebd", "layer_norm") ? net.normed(table, "encoder.LayerNorm") : table;
}

Flow debertaAttention(NetworkBuilder& net, const Config& config, const Flow& x, const std::optional<Flow>& distances)
{
    const Heads even = evenHeads(config);
    const Heads heads{even.queries, even.keys, config.sizeOr("attention_head_size", even.size)};
    if (heads.size != even.size)
        throw config.unsupported("attention_head_size");
    const bool hasKeys = debertaLists(config, "pos_att_type", "c2p");
    const bool hasQueries = debertaLists(config, "pos_att_type", "p2c");
    const double terms = 1 + (hasKeys ? 1 : 0) + (hasQueries ? 1 : 0);
    AttentionOptions attention{
        heads, {.scale = usualScale(heads) / std::sqrt(terms)}, config.dropoutRate("attention_probs_dropout_prob")};
    auto modules =
        headModules(heads, "attention.self.query_proj", "attention.self.key_proj", "attention.self.value_proj");
    const Flow projected = net.linear(x, modules, withBias);
    if (!distances || (!hasKeys && !hasQueries))
        return net.attend(projected, attention);

    const bool shared = config.flag("share_att_key");
    if (!shared) {
        modules.clear();
        if (hasQueries)
            modules.push_back({"attention.self.pos_query_proj", heads.queryWidth()});
        if (hasKeys)
            modules.push_back({"attention.self.pos_key_proj", heads.keyWidth()});
    }
    if (hasQueries)
        attention.relative.queries = 0;
    if (hasKeys)
        attention.relative.keys = shared || hasQueries ? heads.queryWidth() : 0;
    attention.distances =
        net.linear(net.dropout(*distances, "distances", config.dropoutRate("hidden_dropout_prob")), modules, withBias);
    return net.attend(projected, attention);
}

/// Adds a convolution of the first layer's input to its output.
Flow debertaConvolution(NetworkBuilder& net, const Config& config, const Flow& input, Flow x)
{
    config.require(R"({"conv_groups": 1})");
    const std::int64_t taps = config.size("conv_kernel_size");
    if (taps % 2 == 0)
        throw config.unsupported("conv_kernel_size");
    const Flow convolved = net.convolve(input, {"encoder.conv.conv", net.widthOf(x)}, taps);
    x.add(net.activate(net.dropout(convolved, "convolution", config.dropoutRate("hidden_dropout_prob")),
                       config.activation("conv_act")));
    return net.normed(x, "encoder.conv.LayerNorm");
}

Flow debertaBody(NetworkBuilder& net, const Config& config)
{
    Embeddings embeddings = bertEmbeddings(config);
    if (config.sizeOr("embedding_size", embeddings.width) != embeddings.width)
        throw config.unsupported("embedding_size");
    if (!config.flag("position_biased_input")) {
        // With relative positions alone, nothing in the model bounds a text's length.
        embeddings.positions = nullptr;
        embeddings.positionCount = std::max<std::int64_t>(embeddings.positionCount, 8192);
    }
    const double dropout = config.dropoutRate("hidden_dropout_prob");

    Flow x = embedAsBert(net, embeddings, dropout);
    const auto distances =
        config.flag("relative_attention") ? std::optional(debertaDistances(net, config)) : std::nullopt;
    net.repeat("encoder.layer", config.size("num_hidden_layers"), [&](std::int64_t layer) {
        const Flow input = x;
        x.add(net.linear(debertaAttention(net, config, x, distances), {{"attention.output.dense", embeddings.width}},
                         withBias),
              net.dropoutSite("attention output", dropout));
        x = bertFeedForward(net, config, net.normed(x, "attention.output.LayerNorm"));
        if (layer == 0 && config.size("conv_kernel_size", 0) > 0)
            x = net.outsideLayer([&] { return debertaConvolution(net, config, input, x); });
    });
    return x;
}

void describeDeberta(NetworkBuilder& net, const Config& config)
{
    net.useNorm({NormStyle::Kind::Layer, config.number("layer_norm_eps")}, true);
    Flow x = net.beginHead(debertaBody(net, config));
    if (predictsTokens(net.objective())) {
        config.require(R"({"legacy": true})");
        return bertMaskedHead(net, config, x);
    }
    if (net.objective() == Objective::Tag)
        return classify(net, x, config.dropoutRate("hidden_dropout_prob"));
    x = net.linear(net.dropout(x, "pooler", config.dropoutRate("pooler_dropout")), {{"pooler.dense", net.widthOf(x)}},
                   withBias);
    classify(net, net.activate(x, config.activation("pooler_hidden_act")),
             config.dropoutRate(config.either("cls_dropout", "hidden_dropout_prob")));
}

} // namespace

ModelFamily debertaV2()
{
    return {.type = "deberta-v2",
            .languageModel = "DebertaV2ForMaskedLM",
            .classifier = "DebertaV2ForSequenceClassification",
            .tagger = "DebertaV2ForTokenClassification",
            .prefix = "deberta.",
            .tokenizerClass = "DebertaV2Tokenizer",
            .defaults = {bertDefaults, R"({
                "vocab_size": 128100, "hidden_size": 1536, "intermediate_size": 6144, "num_hidden_layers": 24,
                "num_attention_heads": 24, "type_vocab_size": 0, "layer_norm_eps": 1e-7, "relative_attention": false,
                "max_relative_positions": -1, "position_buckets": -1, "position_biased_input": true,
                "share_att_key": false, "conv_kernel_size": 0, "conv_act": "tanh", "pooler_dropout": 0,
                "pooler_hidden_act": "gelu"})"},
            // The published checkpoints still hold parts of their pre-training.
            .optionalWeights = {"lm_predictions.", "mask_predictions.", "embeddings.position_embeddings.",
                                "embeddings.word_embeddings._weight"},
            .describe = describeDeberta};
}

} // namespace truestep::families
