#include "spec/families/blocks.h"

namespace truestep::families {
namespace {

Flow distilBertBody(NetworkBuilder& net, const Config& config)
{
    config.require(R"({"sinusoidal_pos_embds": false})");
    net.useNorm({NormStyle::Kind::Layer, 1e-12}, true);
    // transformers knows the sizes by their common names too, and those win.
    const Heads heads =
        evenHeads(config, config.either("hidden_size", "dim"), config.either("num_attention_heads", "n_heads"));
    const std::int64_t hidden = heads.queryWidth();
    const AttentionOptions attention{heads, {.scale = usualScale(heads)}, config.dropoutRate("attention_dropout")};
    const auto inputs = headModules(heads, "attention.q_lin", "attention.k_lin", "attention.v_lin");
    const double dropout = config.dropoutRate("dropout");

    Flow x = embedAsBert(net,
                         {.tokens = "embeddings.word_embeddings",
                          .vocabulary = config.size("vocab_size"),
                          .width = hidden,
                          .positions = "embeddings.position_embeddings",
                          .positionCount = config.size("max_position_embeddings"),
                          .paddingToken = config.size("pad_token_id", -1)},
                         dropout);
    net.repeat("transformer.layer", config.size(config.either("num_hidden_layers", "n_layers")), [&](std::int64_t) {
        const Flow attended = net.attend(net.linear(x, inputs, withBias), attention);
        x.add(net.linear(attended, {{"attention.out_lin", hidden}}, withBias));
        x = net.normed(x, "sa_layer_norm");

        const Flow expanded = net.linear(x, {{"ffn.lin1", config.size("hidden_dim")}}, withBias);
        x.add(net.linear(net.activate(expanded, config.activation("activation")), {{"ffn.lin2", hidden}}, withBias),
              net.dropoutSite("feed-forward", dropout));
        x = net.normed(x, "output_layer_norm");
    });
    return x;
}

void describeDistilBert(NetworkBuilder& net, const Config& config)
{
    Flow x = net.beginHead(distilBertBody(net, config));
    if (predictsTokens(net.objective())) {
        x = transformForMasks(net, x, "vocab_transform", config.activation("activation"), "vocab_layer_norm");
        return net.scoreTokens(x, "vocab_projector", "vocab_projector.bias");
    }
    if (net.objective() == Objective::Tag)
        return classify(net, x, config.dropoutRate("dropout"));
    x = net.activate(net.linear(x, {{"pre_classifier", net.widthOf(x)}}, withBias), Activation::Relu);
    classify(net, x, config.dropoutRate("seq_classif_dropout"));
}

} // namespace

ModelFamily distilBert()
{
    return {.type = "distilbert",
            .languageModel = "DistilBertForMaskedLM",
            .classifier = "DistilBertForSequenceClassification",
            .tagger = "DistilBertForTokenClassification",
            .prefix = "distilbert.",
            .tokenizerClass = "DistilBertTokenizer",
            .defaults = {R"({
                "vocab_size": 30522, "dim": 768, "hidden_dim": 3072, "n_layers": 6, "n_heads": 12,
                "max_position_embeddings": 512, "pad_token_id": 0, "activation": "gelu", "dropout": 0.1,
                "attention_dropout": 0.1, "seq_classif_dropout": 0.2, "tie_word_embeddings": true})"},
            .optionalWeights = {"pre_classifier.", "vocab_transform.", "vocab_layer_norm.", "vocab_projector."},
            .describe = describeDistilBert};
}

} // namespace truestep::families
