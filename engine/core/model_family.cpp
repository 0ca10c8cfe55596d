#include "core/model_family.h"

#include "core/error.h"

namespace truestep {

namespace {

// clang-format off
ModelFamily bertFamily()
{
    return {
        .type = "bert", .classPrefix = "Bert", .prefix = "bert.",
        .keys = {.hidden = {"hidden_size", 768}, .layers = {"num_hidden_layers", 12},
                 .heads = {"num_attention_heads", 12}, .intermediate = {"intermediate_size", 3072},
                 .vocabulary = {"vocab_size", 30522}, .positions = {"max_position_embeddings", 512},
                 .tokenTypes = {"type_vocab_size", 2}, .normEpsilon = {"layer_norm_eps", 1e-12},
                 .embeddingDropout = {"hidden_dropout_prob", 0.1},
                 .attentionDropout = {"attention_probs_dropout_prob", 0.1},
                 .attentionOutputDropout = {"hidden_dropout_prob", 0.1},
                 .feedForwardDropout = {"hidden_dropout_prob", 0.1},
                 .classifierDropout = {"classifier_dropout", -1}, .taggerDropout = {"classifier_dropout", -1},
                 .paddingToken = {"pad_token_id", 0}, .activation = "hidden_act", .initialActivation = "gelu"},
        .names = {.tokenEmbedding = "embeddings.word_embeddings",
                  .positionEmbedding = "embeddings.position_embeddings",
                  .tokenTypeEmbedding = "embeddings.token_type_embeddings", .outerNorm = "embeddings.LayerNorm",
                  .layer = "encoder.layer.",
                  .attentionInput = {"attention.self.query", "attention.self.key", "attention.self.value"},
                  .attentionOutput = "attention.output.dense", .attentionNorm = "attention.output.LayerNorm",
                  .feedForwardInput = {"intermediate.dense"}, .feedForwardOutput = "output.dense",
                  .feedForwardNorm = "output.LayerNorm"},
        .classifier = {.pooler = "bert.pooler.dense", .pooling = Activation::Tanh, .output = "classifier"},
        .maskedHead = {"cls.predictions.transform.dense", "cls.predictions.transform.LayerNorm", "cls.predictions"},
        .requirements = {{"position_embedding_type", "\"absolute\""}, {"is_decoder", "false"},
                         {"add_cross_attention", "false"}, {"pruned_heads", "{}"}},
    };
}

ModelFamily robertaFamily(const char* type, const char* classPrefix, double vocabulary)
{
    ModelFamily family = bertFamily();
    family.type = type;
    family.classPrefix = classPrefix;
    family.prefix = "roberta.";
    family.positionsFollowPadding = true;
    family.keys.vocabulary.initial = vocabulary;
    family.keys.paddingToken.initial = 1;
    family.classifier = {.pooler = "classifier.dense", .output = "classifier.out_proj", .dropsBeforePooler = true};
    family.maskedHead = {"lm_head.dense", "lm_head.layer_norm", "lm_head", Activation::Gelu};
    return family;
}

ModelFamily distilBertFamily()
{
    return {
        .type = "distilbert", .classPrefix = "DistilBert", .prefix = "distilbert.",
        .keys = {.hidden = {"dim", 768}, .layers = {"n_layers", 6}, .heads = {"n_heads", 12},
                 .intermediate = {"hidden_dim", 3072}, .vocabulary = {"vocab_size", 30522},
                 .positions = {"max_position_embeddings", 512}, .normEpsilon = {nullptr, 1e-12},
                 .embeddingDropout = {"dropout", 0.1}, .attentionDropout = {"attention_dropout", 0.1},
                 .feedForwardDropout = {"dropout", 0.1}, .classifierDropout = {"seq_classif_dropout", 0.2},
                 .taggerDropout = {"dropout", 0.1}, .paddingToken = {"pad_token_id", 0},
                 .activation = "activation", .initialActivation = "gelu"},
        .names = {.tokenEmbedding = "embeddings.word_embeddings",
                  .positionEmbedding = "embeddings.position_embeddings", .outerNorm = "embeddings.LayerNorm",
                  .layer = "transformer.layer.",
                  .attentionInput = {"attention.q_lin", "attention.k_lin", "attention.v_lin"},
                  .attentionOutput = "attention.out_lin", .attentionNorm = "sa_layer_norm",
                  .feedForwardInput = {"ffn.lin1"}, .feedForwardOutput = "ffn.lin2",
                  .feedForwardNorm = "output_layer_norm"},
        .classifier = {.pooler = "pre_classifier", .pooling = Activation::Relu, .output = "classifier"},
        .maskedHead = {"vocab_transform", "vocab_layer_norm", "vocab_projector"},
        .requirements = {{"sinusoidal_pos_embds", "false"}, {"pruned_heads", "{}"}},
    };
}

ModelFamily gpt2Family()
{
    return {
        .type = "gpt2", .classPrefix = "GPT2", .prefix = "transformer.",
        .causal = true, .normsFirst = true, .transposed = true, .scalesResidualInit = true,
        .keys = {.hidden = {"n_embd", 768}, .layers = {"n_layer", 12}, .heads = {"n_head", 12},
                 .intermediate = {"n_inner", -1}, .vocabulary = {"vocab_size", 50257},
                 .positions = {"n_positions", 1024}, .normEpsilon = {"layer_norm_epsilon", 1e-5},
                 .embeddingDropout = {"embd_pdrop", 0.1}, .attentionDropout = {"attn_pdrop", 0.1},
                 .attentionOutputDropout = {"resid_pdrop", 0.1}, .feedForwardDropout = {"resid_pdrop", 0.1},
                 .taggerDropout = {"classifier_dropout", 0.1}, .paddingToken = {nullptr, -1},
                 .activation = "activation_function", .initialActivation = "gelu_new"},
        .names = {.tokenEmbedding = "wte", .positionEmbedding = "wpe", .outerNorm = "ln_f", .layer = "h.",
                  .attentionInput = {"attn.c_attn"}, .attentionOutput = "attn.c_proj", .attentionNorm = "ln_1",
                  .feedForwardInput = {"mlp.c_fc"}, .feedForwardOutput = "mlp.c_proj", .feedForwardNorm = "ln_2"},
        .classifier = {.output = "score", .bias = false},
        .languageModelSuffix = "LMHeadModel",
        .requirements = {{"scale_attn_weights", "true"}, {"scale_attn_by_inverse_layer_idx", "false"},
                         {"add_cross_attention", "false"}, {"pruned_heads", "{}"}},
    };
}

ModelFamily llamaFamily()
{
    return {
        .type = "llama", .classPrefix = "Llama", .prefix = "model.",
        .causal = true, .normsFirst = true, .rootMeanSquare = true,
        .keys = {.hidden = {"hidden_size", 4096}, .layers = {"num_hidden_layers", 32},
                 .heads = {"num_attention_heads", 32}, .intermediate = {"intermediate_size", 11008},
                 .vocabulary = {"vocab_size", 32000}, .positions = {"max_position_embeddings", 2048},
                 .normEpsilon = {"rms_norm_eps", 1e-6}, .attentionDropout = {"attention_dropout", 0},
                 .taggerDropout = {"classifier_dropout", 0.1}, .paddingToken = {"pad_token_id", -1},
                 .activation = "hidden_act", .initialActivation = "silu",
                 .keyHeads = {"num_key_value_heads"}, .headSize = {"head_dim"},
                 .attentionInputBias = {"attention_bias"}, .attentionOutputBias = {"attention_bias"},
                 .feedForwardBias = {"mlp_bias"}, .tiesEmbeddings = {"tie_word_embeddings"}},
        .names = {.tokenEmbedding = "embed_tokens", .outerNorm = "norm", .layer = "layers.",
                  .attentionInput = {"self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"},
                  .attentionOutput = "self_attn.o_proj", .attentionNorm = "input_layernorm",
                  .feedForwardInput = {"mlp.gate_proj", "mlp.up_proj"}, .feedForwardOutput = "mlp.down_proj",
                  .feedForwardNorm = "post_attention_layernorm"},
        .classifier = {.output = "score", .bias = false},
        .tagger = "score",
        .languageModelSuffix = "ForCausalLM",
        .requirements = {{"partial_rotary_factor", "1"}, {"rope_interleaved", "false"}, {"is_causal", "true"},
                         {"use_sliding_window", "false"}, {"token_classification_bias", "true"}},
    };
}
// clang-format on

ModelFamily mistralFamily()
{
    ModelFamily family = llamaFamily();
    family.type = "mistral";
    family.classPrefix = "Mistral";
    family.keys.intermediate.initial = 14336;
    family.keys.positions.initial = 131072;
    family.keys.keyHeads.initial = 8;
    family.keys.window = {"sliding_window", 4096};
    family.keys.attentionInputBias = family.keys.attentionOutputBias = family.keys.feedForwardBias = {};
    return family;
}

ModelFamily qwen2Family()
{
    ModelFamily family = llamaFamily();
    family.type = "qwen2";
    family.classPrefix = "Qwen2";
    family.keys.intermediate.initial = 22016;
    family.keys.vocabulary.initial = 151936;
    family.keys.positions.initial = 32768;
    family.keys.keyHeads.initial = 32;
    family.keys.attentionInputBias = {nullptr, 1};
    family.keys.attentionOutputBias = family.keys.feedForwardBias = {};
    return family;
}

ModelFamily qwen3Family()
{
    ModelFamily family = qwen2Family();
    family.type = "qwen3";
    family.classPrefix = "Qwen3";
    family.keys.headSize.initial = 128;
    family.keys.attentionInputBias = family.keys.attentionOutputBias = {"attention_bias"};
    family.names.queryNorm = "self_attn.q_norm";
    family.names.keyNorm = "self_attn.k_norm";
    return family;
}

} // namespace

std::vector<std::string> ModelFamily::linearModules() const
{
    std::vector<std::string> modules(names.attentionInput.begin(), names.attentionInput.end());
    modules.emplace_back(names.attentionOutput);
    modules.insert(modules.end(), names.feedForwardInput.begin(), names.feedForwardInput.end());
    modules.emplace_back(names.feedForwardOutput);
    return modules;
}

const ModelFamily& findModelFamily(const std::string& type)
{
    static const std::vector<ModelFamily> families{bertFamily(),
                                                   distilBertFamily(),
                                                   robertaFamily("roberta", "Roberta", 50265),
                                                   robertaFamily("xlm-roberta", "XLMRoberta", 30522),
                                                   gpt2Family(),
                                                   llamaFamily(),
                                                   mistralFamily(),
                                                   qwen2Family(),
                                                   qwen3Family()};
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
