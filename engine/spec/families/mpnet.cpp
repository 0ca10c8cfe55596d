// RoBERTa, with a bias of the attention scores that is learnt for each head and distance, and shared by all layers.
#include "spec/families/blocks.h"

#include <cmath>

namespace truestep::families {
namespace {

constexpr std::int64_t mpnetBuckets = 32;
constexpr std::int64_t mpnetReach = 128;

/// T5's buckets: on each side one for each of the eight nearest distances, and then two for each doubling.
std::int64_t mpnetBucketAt(std::int64_t distance)
{
    constexpr std::int64_t side = mpnetBuckets / 2;
    constexpr std::int64_t exact = side / 2;
    const std::int64_t size = std::abs(distance);
    const std::int64_t bucket =
        size < exact ? size : exact + static_cast<std::int64_t>(2 * std::log2(static_cast<double>(size) / exact));
    return std::min(bucket, side - 1) + (distance > 0 ? side : 0);
}

void describeMpnet(NetworkBuilder& net, const Config& config)
{
    net.useNorm({NormStyle::Kind::Layer, config.number("layer_norm_eps")}, true);
    Embeddings embeddings = bertEmbeddings(config);
    embeddings.typeCount = 0;
    embeddings.paddingToken = 1; // Whatever the config says, as in transformers.
    embeddings.positionsFollowPadding = true;
    const Heads heads = evenHeads(config);
    AttentionOptions attention{heads, {.scale = usualScale(heads)}, config.dropoutRate("attention_probs_dropout_prob")};
    const auto inputs = headModules(heads, "attention.attn.q", "attention.attn.k", "attention.attn.v");
    const double dropout = config.dropoutRate("hidden_dropout_prob");

    Flow x = embedAsBert(net, embeddings, dropout);
    attention.distances =
        net.embedDistances({"encoder.relative_attention_bias", heads.queries},
                           config.size("relative_attention_num_buckets", mpnetBuckets), mpnetReach, mpnetBucketAt);
    net.repeat("encoder.layer", config.size("num_hidden_layers"), [&](std::int64_t) {
        const Flow attended = net.attend(net.linear(x, inputs, withBias), attention);
        x.add(net.linear(attended, {{"attention.attn.o", embeddings.width}}, withBias),
              net.dropoutSite("attention output", dropout));
        x = bertFeedForward(net, config, net.normed(x, "attention.LayerNorm"));
    });
    robertaHead(net, x, dropout);
}

} // namespace

ModelFamily mpnet()
{
    return {
        .type = "mpnet",
        .languageModel = "MPNetForMaskedLM",
        .classifier = "MPNetForSequenceClassification",
        .tagger = "MPNetForTokenClassification",
        .prefix = "mpnet.",
        .tokenizerClass = "MPNetTokenizer",
        .defaults = {bertDefaults, R"({"vocab_size": 30527, "pad_token_id": 1, "relative_attention_num_buckets": 32})"},
        .describe = describeMpnet};
}

} // namespace truestep::families
