// Phi-3 and Phi-4: Llama with one module for each sublayer's inputs, whose rotation may leave part of a head alone.
#include "spec/families/blocks.h"

namespace truestep::families {
namespace {

void describePhi3(NetworkBuilder& net, const Config& config)
{
    net.useNorm({NormStyle::Kind::RootMeanSquare, config.number("rms_norm_eps")}, false);
    AttentionOptions attention = llamaAttentionOptions(config);
    attention.scoring.window = config.sizeOr("sliding_window", 0);
    attention.rotation = net.addRotation(readRotation(config, attention.heads.size, {.mayBePartial = true}));
    const std::int64_t hidden = config.size("hidden_size");
    const double dropout = config.dropoutRate("resid_pdrop");

    Flow x = net.embed(llamaEmbeddings(config));
    net.repeat("layers", config.size("num_hidden_layers"), [&](std::int64_t) {
        Flow y = net.linear(net.norm(x, "input_layernorm"), {{"self_attn.qkv_proj", attention.heads.width()}}, {});
        x.add(net.linear(net.attend(y, attention), {{"self_attn.o_proj", hidden}}, {}),
              net.dropoutSite("attention output", dropout));

        y = net.linear(net.norm(x, "post_attention_layernorm"),
                       {{"mlp.gate_up_proj", 2 * config.size("intermediate_size")}}, {});
        x.add(net.linear(net.gate(y, config.activation("hidden_act")), {{"mlp.down_proj", hidden}}, {}),
              net.dropoutSite("feed-forward", dropout));
    });
    decoderHead(net, config, net.norm(x, "norm"));
}

} // namespace

ModelFamily phi3()
{
    return {.type = "phi3",
            .languageModel = "Phi3ForCausalLM",
            .classifier = "Phi3ForSequenceClassification",
            .tagger = "Phi3ForTokenClassification",
            .prefix = "model.",
            .causal = true,
            .tokenizerRule = ModelFamily::TokenizerRule::Always,
            .defaults = {llamaDefaults, R"({
                "vocab_size": 32064, "hidden_size": 3072, "intermediate_size": 8192, "max_position_embeddings": 4096,
                "original_max_position_embeddings": 4096, "pad_token_id": 32000, "rms_norm_eps": 1e-5,
                "resid_pdrop": 0})"},
            .describe = describePhi3};
}

} // namespace truestep::families
