#include "core/model_family.h"

#include "core/error.h"

namespace truestep {
namespace {

// clang-format off
ModelFamily bertFamily()
{
    return {
        .type = "bert", .prefix = "bert.",
        .keys = {.hidden = {"hidden_size", 768}, .layers = {"num_hidden_layers", 12},
                 .heads = {"num_attention_heads", 12}, .intermediate = {"intermediate_size", 3072},
                 .vocabulary = {"vocab_size", 30522}, .positions = {"max_position_embeddings", 512},
                 .tokenTypes = {"type_vocab_size", 2}, .normEpsilon = {"layer_norm_eps", 1e-12},
                 .embeddingDropout = {"hidden_dropout_prob", 0.1},
                 .attentionDropout = {"attention_probs_dropout_prob", 0.1},
                 .attentionOutputDropout = {"hidden_dropout_prob", 0.1},
                 .feedForwardDropout = {"hidden_dropout_prob", 0.1},
                 .classifierDropout = {"classifier_dropout", -1}, .paddingToken = {"pad_token_id", 0},
                 .activation = "hidden_act", .initialActivation = "gelu"},
        .names = {.tokenEmbedding = "embeddings.word_embeddings",
                  .positionEmbedding = "embeddings.position_embeddings",
                  .tokenTypeEmbedding = "embeddings.token_type_embeddings", .outerNorm = "embeddings.LayerNorm",
                  .layer = "encoder.layer.",
                  .attentionInput = {"attention.self.query", "attention.self.key", "attention.self.value"},
                  .attentionOutput = "attention.output.dense", .attentionNorm = "attention.output.LayerNorm",
                  .feedForwardInput = "intermediate.dense", .feedForwardOutput = "output.dense",
                  .feedForwardNorm = "output.LayerNorm"},
        .classifier = {.architecture = "BertForSequenceClassification", .pooler = "bert.pooler.dense",
                       .pooling = Activation::Tanh, .output = "classifier"},
        .requirements = {{"position_embedding_type", "\"absolute\""}, {"is_decoder", "false"},
                         {"add_cross_attention", "false"}, {"pruned_heads", "{}"}},
    };
}

ModelFamily distilBertFamily()
{
    return {
        .type = "distilbert", .prefix = "distilbert.",
        .keys = {.hidden = {"dim", 768}, .layers = {"n_layers", 6}, .heads = {"n_heads", 12},
                 .intermediate = {"hidden_dim", 3072}, .vocabulary = {"vocab_size", 30522},
                 .positions = {"max_position_embeddings", 512}, .normEpsilon = {nullptr, 1e-12},
                 .embeddingDropout = {"dropout", 0.1}, .attentionDropout = {"attention_dropout", 0.1},
                 .feedForwardDropout = {"dropout", 0.1}, .classifierDropout = {"seq_classif_dropout", 0.2},
                 .paddingToken = {"pad_token_id", 0}, .activation = "activation", .initialActivation = "gelu"},
        .names = {.tokenEmbedding = "embeddings.word_embeddings",
                  .positionEmbedding = "embeddings.position_embeddings", .outerNorm = "embeddings.LayerNorm",
                  .layer = "transformer.layer.",
                  .attentionInput = {"attention.q_lin", "attention.k_lin", "attention.v_lin"},
                  .attentionOutput = "attention.out_lin", .attentionNorm = "sa_layer_norm",
                  .feedForwardInput = "ffn.lin1", .feedForwardOutput = "ffn.lin2",
                  .feedForwardNorm = "output_layer_norm"},
        .classifier = {.architecture = "DistilBertForSequenceClassification", .pooler = "pre_classifier",
                       .pooling = Activation::Relu, .output = "classifier"},
        .requirements = {{"sinusoidal_pos_embds", "false"}, {"pruned_heads", "{}"}},
    };
}

ModelFamily gpt2Family()
{
    return {
        .type = "gpt2", .prefix = "transformer.",
        .causal = true, .normsFirst = true, .transposed = true, .scalesResidualInit = true,
        .keys = {.hidden = {"n_embd", 768}, .layers = {"n_layer", 12}, .heads = {"n_head", 12},
                 .intermediate = {"n_inner", -1}, .vocabulary = {"vocab_size", 50257},
                 .positions = {"n_positions", 1024}, .normEpsilon = {"layer_norm_epsilon", 1e-5},
                 .embeddingDropout = {"embd_pdrop", 0.1}, .attentionDropout = {"attn_pdrop", 0.1},
                 .attentionOutputDropout = {"resid_pdrop", 0.1}, .feedForwardDropout = {"resid_pdrop", 0.1},
                 .paddingToken = {nullptr, -1}, .activation = "activation_function", .initialActivation = "gelu_new"},
        .names = {.tokenEmbedding = "wte", .positionEmbedding = "wpe", .outerNorm = "ln_f", .layer = "h.",
                  .attentionInput = {"attn.c_attn"}, .attentionOutput = "attn.c_proj", .attentionNorm = "ln_1",
                  .feedForwardInput = "mlp.c_fc", .feedForwardOutput = "mlp.c_proj", .feedForwardNorm = "ln_2"},
        .classifier = {.architecture = "GPT2ForSequenceClassification", .output = "score", .bias = false},
        .languageModelArchitecture = "GPT2LMHeadModel",
        .requirements = {{"scale_attn_weights", "true"}, {"scale_attn_by_inverse_layer_idx", "false"},
                         {"add_cross_attention", "false"}, {"tie_word_embeddings", "true"}, {"pruned_heads", "{}"}},
    };
}
// clang-format on

} // namespace

const ModelFamily& findModelFamily(const std::string& type)
{
    static const std::vector<ModelFamily> families{bertFamily(), distilBertFamily(), gpt2Family()};
    std::vector<std::string> known;
    for (const ModelFamily& family : families) {
        if (type == family.type)
            return family;
        known.emplace_back(family.type);
    }
    throw badInput(Message::tr("The model's type is \"%1\", which is not supported. Choose a model of type %2.")
                       .arg(type)
                       .arg(listText(known)),
                   "model");
}

} // namespace truestep
