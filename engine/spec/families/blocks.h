#pragma once

#include "spec/families/list.h"

// What several families have in common, with the same config keys and module names.
namespace truestep::families {

inline constexpr LinearOptions withBias{.bias = true};

/// Heads that divide the hidden size evenly, with a key for each query.
Heads evenHeads(const Config& config, const char* hiddenKey = "hidden_size",
                const char* headsKey = "num_attention_heads");
/// By `num_key_value_heads` and `head_dim`.
Heads groupedHeads(const Config& config);
/// Of a score, for heads of this size.
double usualScale(const Heads& heads);
/// The query, key and value modules.
std::vector<NetworkBuilder::Module> headModules(const Heads& heads, const std::string& query, const std::string& key,
                                                const std::string& value);

/// How most encoders' heads for labels end: dropout, and a module named "classifier".
void classify(NetworkBuilder& net, const Flow& input, double dropoutRate);
/// A dense layer, an activation and a norm: what an encoder puts before its vocabulary.
Flow transformForMasks(NetworkBuilder& net, const Flow& input, const std::string& dense, Activation activation,
                       const std::string& norm);

// BERT's.
extern const char* const bertDefaults;
Embeddings bertEmbeddings(const Config& config);
/// With its norm and its dropout.
Flow embedAsBert(NetworkBuilder& net, const Embeddings& embeddings, double dropoutRate);
/// Adds the feed-forward to the stream, and takes the norm.
Flow bertFeedForward(NetworkBuilder& net, const Config& config, Flow x);
Flow bertBody(NetworkBuilder& net, const Config& config, const Embeddings& embeddings);
void bertMaskedHead(NetworkBuilder& net, const Config& config, const Flow& input);
void robertaHead(NetworkBuilder& net, const Flow& body, double dropoutRate);

// Llama's.
extern const char* const llamaDefaults;
Embeddings llamaEmbeddings(const Config& config);
/// Causal, with no window and no rotation.
AttentionOptions llamaAttentionOptions(const Config& config);
struct LlamaBiases {
    bool attentionInput = false;
    bool attentionOutput = false;
    bool feedForward = false;
};
/// By `attention_bias` and `mlp_bias`.
LlamaBiases llamaBiases(const Config& config);
Flow llamaAttention(NetworkBuilder& net, const Flow& input, const AttentionOptions& options, const LlamaBiases& biases);
Flow llamaFeedForward(NetworkBuilder& net, const Config& config, const Flow& input, Activation activation, bool bias);
/// All of a model that differs from Llama only in its biases and in each layer's attention.
void llamaModel(NetworkBuilder& net, const Config& config, const LlamaBiases& biases,
                const std::function<AttentionOptions(std::int64_t layer)>& attentionOf);
/// The same with one attention for all layers, to which it adds the config's rotation.
void uniformLlamaModel(NetworkBuilder& net, const Config& config, const LlamaBiases& biases,
                       AttentionOptions attention);
/// `cap` is that of the tokens' logits.
void decoderHead(NetworkBuilder& net, const Config& config, const Flow& body, const char* tagger = "score",
                 double cap = 0);

} // namespace truestep::families
