// BERT's body, with positions that count from the padding token, and other heads.
#include "spec/families/blocks.h"

namespace truestep::families {

void robertaHead(NetworkBuilder& net, const Flow& body, double dropoutRate)
{
    Flow x = net.beginHead(body);
    if (predictsTokens(net.objective())) {
        x = transformForMasks(net, x, "lm_head.dense", Activation::Gelu, "lm_head.layer_norm");
        return net.scoreTokens(x, "lm_head.decoder", "lm_head.bias");
    }
    if (net.objective() == Objective::Tag)
        return classify(net, x, dropoutRate);
    x = net.linear(net.dropout(x, "pooler", dropoutRate), {{"classifier.dense", net.widthOf(x)}}, withBias);
    x = net.dropout(net.activate(x, Activation::Tanh), "classifier", dropoutRate);
    net.scoreLabels(x, "classifier.out_proj", withBias);
}

namespace {

void describeRoberta(NetworkBuilder& net, const Config& config)
{
    Embeddings embeddings = bertEmbeddings(config);
    embeddings.positionsFollowPadding = true;
    robertaHead(net, bertBody(net, config, embeddings),
                config.dropoutRate(config.either("classifier_dropout", "hidden_dropout_prob")));
}

} // namespace

ModelFamily roberta()
{
    return {.type = "roberta",
            .languageModel = "RobertaForMaskedLM",
            .classifier = "RobertaForSequenceClassification",
            .tagger = "RobertaForTokenClassification",
            .prefix = "roberta.",
            .tokenizerClass = "RobertaTokenizer",
            .defaults = {bertDefaults, R"({"vocab_size": 50265, "pad_token_id": 1})"},
            .describe = describeRoberta};
}

ModelFamily xlmRoberta()
{
    return {.type = "xlm-roberta",
            .languageModel = "XLMRobertaForMaskedLM",
            .classifier = "XLMRobertaForSequenceClassification",
            .tagger = "XLMRobertaForTokenClassification",
            .prefix = "roberta.",
            .tokenizerClass = "XLMRobertaTokenizer",
            .defaults = {bertDefaults, R"({"pad_token_id": 1})"},
            .describe = describeRoberta};
}

} // namespace truestep::families
