#include "spec/families/blocks.h"

#include <cmath>

namespace truestep::families {

Heads evenHeads(const Config& config, const char* hiddenKey, const char* headsKey)
{
    const std::int64_t count = config.size(headsKey);
    if (config.size(hiddenKey) % count != 0)
        throw config.unsupported(headsKey);
    return {count, count, config.size(hiddenKey) / count};
}

Heads groupedHeads(const Config& config)
{
    const std::int64_t queries = config.size("num_attention_heads");
    const std::int64_t size = config.sizeOr("head_dim", 0);
    const Heads heads{queries, config.sizeOr("num_key_value_heads", queries), size > 0 ? size : evenHeads(config).size};
    if (heads.queries % heads.keys != 0)
        throw config.unsupported("num_attention_heads");
    return heads;
}

double usualScale(const Heads& heads)
{
    return 1 / std::sqrt(heads.size);
}

std::vector<NetworkBuilder::Module> headModules(const Heads& heads, const std::string& query, const std::string& key,
                                                const std::string& value)
{
    return {{query, heads.queryWidth()}, {key, heads.keyWidth()}, {value, heads.keyWidth()}};
}

void classify(NetworkBuilder& net, const Flow& input, double dropoutRate)
{
    net.scoreLabels(net.dropout(input, "classifier", dropoutRate), "classifier", withBias);
}

Flow transformForMasks(NetworkBuilder& net, const Flow& input, const std::string& dense, Activation activation,
                       const std::string& norm)
{
    Flow x = net.activate(net.linear(input, {{dense, net.widthOf(input)}}, withBias), activation);
    return net.norm(x, norm);
}

void decoderHead(NetworkBuilder& net, const Config& config, const Flow& body, const char* tagger, double cap)
{
    const Flow x = net.beginHead(body);
    if (predictsTokens(net.objective()))
        return net.scoreTokens(x, "lm_head", nullptr, cap);
    if (net.objective() != Objective::Tag)
        return net.scoreLabels(x, "score", {});
    const double rate = config.dropoutRate(config.either("classifier_dropout", "hidden_dropout"));
    const bool bias = !config.has("token_classification_bias") || config.flag("token_classification_bias");
    net.scoreLabels(net.dropout(x, "classifier", rate), tagger, {.bias = bias});
}

} // namespace truestep::families
