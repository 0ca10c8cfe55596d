#include "spec/families/blocks.h"

namespace truestep::families {

const char* const bertDefaults = R"({
    "vocab_size": 30522, "hidden_size": 768, "intermediate_size": 3072, "num_hidden_layers": 12,
    "num_attention_heads": 12, "max_position_embeddings": 512, "type_vocab_size": 2, "pad_token_id": 0,
    "hidden_act": "gelu", "layer_norm_eps": 1e-12, "hidden_dropout_prob": 0.1, "attention_probs_dropout_prob": 0.1,
    "tie_word_embeddings": true})";

Embeddings bertEmbeddings(const Config& config)
{
    return {.tokens = "embeddings.word_embeddings",
            .vocabulary = config.size("vocab_size"),
            .width = config.size("hidden_size"),
            .positions = "embeddings.position_embeddings",
            .positionCount = config.size("max_position_embeddings"),
            .types = "embeddings.token_type_embeddings",
            .typeCount = config.size("type_vocab_size", 0),
            .paddingToken = config.size("pad_token_id", -1)};
}

Flow embedAsBert(NetworkBuilder& net, const Embeddings& embeddings, double dropoutRate)
{
    return net.dropout(net.normed(net.embed(embeddings), "embeddings.LayerNorm"), "embedding", dropoutRate);
}

Flow bertFeedForward(NetworkBuilder& net, const Config& config, Flow x)
{
    const Flow expanded = net.linear(x, {{"intermediate.dense", config.size("intermediate_size")}}, withBias);
    const Flow activated = net.activate(expanded, config.activation("hidden_act"));
    x.add(net.linear(activated, {{"output.dense", net.widthOf(x)}}, withBias),
          net.dropoutSite("feed-forward", config.dropoutRate("hidden_dropout_prob")));
    return net.normed(x, "output.LayerNorm");
}

Flow bertBody(NetworkBuilder& net, const Config& config, const Embeddings& embeddings)
{
    config.require(R"({"position_embedding_type": "absolute", "is_decoder": false, "add_cross_attention": false})");
    net.useNorm({NormStyle::Kind::Layer, config.number("layer_norm_eps")}, true);
    const Heads heads = evenHeads(config);
    const AttentionOptions attention{
        heads, {.scale = usualScale(heads)}, config.dropoutRate("attention_probs_dropout_prob")};
    const auto inputs = headModules(heads, "attention.self.query", "attention.self.key", "attention.self.value");
    const double dropout = config.dropoutRate("hidden_dropout_prob");

    Flow x = embedAsBert(net, embeddings, dropout);
    net.repeat("encoder.layer", config.size("num_hidden_layers"), [&](std::int64_t) {
        const Flow attended = net.attend(net.linear(x, inputs, withBias), attention);
        x.add(net.linear(attended, {{"attention.output.dense", embeddings.width}}, withBias),
              net.dropoutSite("attention output", dropout));
        x = bertFeedForward(net, config, net.normed(x, "attention.output.LayerNorm"));
    });
    return x;
}

void bertMaskedHead(NetworkBuilder& net, const Config& config, const Flow& input)
{
    const Flow x = transformForMasks(net, input, "cls.predictions.transform.dense", config.activation("hidden_act"),
                                     "cls.predictions.transform.LayerNorm");
    net.scoreTokens(x, "cls.predictions.decoder", "cls.predictions.bias");
}

namespace {

void describeBert(NetworkBuilder& net, const Config& config)
{
    Flow x = net.beginHead(bertBody(net, config, bertEmbeddings(config)));
    if (predictsTokens(net.objective()))
        return bertMaskedHead(net, config, x);
    if (labelsWholeTexts(net.objective()))
        x = net.activate(net.linear(x, {{"bert.pooler.dense", net.widthOf(x)}}, withBias), Activation::Tanh);
    classify(net, x, config.dropoutRate(config.either("classifier_dropout", "hidden_dropout_prob")));
}

} // namespace

ModelFamily bert()
{
    return {.type = "bert",
            .languageModel = "BertForMaskedLM",
            .classifier = "BertForSequenceClassification",
            .tagger = "BertForTokenClassification",
            .prefix = "bert.",
            .tokenizerClass = "BertTokenizer",
            .defaults = {bertDefaults},
            .describe = describeBert};
}

} // namespace truestep::families
