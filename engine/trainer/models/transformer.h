#pragma once

#include "trainer/models/key_value_cache.h"
#include "trainer/models/linear.h"
#include "trainer/models/micro_batch.h"

namespace truestep {

/// The body of every family, encoder or decoder: embeddings, then layers of attention and feed-forward. In a
/// pipeline, a rank runs its own stretch of it.
///
/// A norm that follows a sublayer (BERT) and one that precedes the next (GPT-2) are the same step here, `AddNorm`;
/// they differ in whose weights it takes and in where the residual stream goes on.
class Transformer {
public:
    /// What one layer's backward pass needs from its forward pass.
    struct LayerTape {
        /// With gradient checkpointing, all that is kept.
        Stream input;
        Linear::Tape attentionInput, attentionOutput, feedForwardInput, feedForwardOutput;
        Rotate rotation;
        Attention attention;
        AddNorm afterAttention;
        Tensor expanded;
        AddNorm afterFeedForward;
    };

    struct Tape {
        bool checkpoints = false;
        AddNorm afterEmbedding;
        std::vector<LayerTape> layers;
    };

    using UnitObserver = std::function<void(std::int64_t unit)>;

    /// `sharesEmbedding` if the head uses the token embedding too.
    Transformer(const ModelSpec& spec, const LoraSpec& lora, bool sharesEmbedding, const Ops& ops,
                Parameters& parameters);

    /// The first stage needs no `input`. The last gives a row a target, and the others a row a token.
    Stream forward(const MicroBatch& batch, Stream input, Tape* tape, KeyValueCache* cache = nullptr) const;
    /// Adds to the weights' gradients, empties the tape as it goes, and gives the gradient of the stage's input.
    Stream backward(const MicroBatch& batch, Tape& tape, Stream gradient, const UnitObserver& finished) const;

    const Parameter& tokenEmbedding() const { return *m_tokens; }
    /// A norm of the body's kind, with weights `like` this.
    struct Norm {
        const Parameter* scale = nullptr;
        const Parameter* shift = nullptr;
    };
    Norm makeNorm(const std::string& name, Parameter like, Parameters& parameters) const;
    AddNorm addNorm(const Norm& norm, Weight branchBias = {}, Dropout dropout = {}) const;

private:
    struct Layer {
        Linear attentionInput;
        Linear attentionOutput;
        Norm normAfterAttention;
        Linear feedForwardInput;
        Linear feedForwardOutput;
        Norm normAfterFeedForward;
        const Parameter* queryScale = nullptr;
        const Parameter* keyScale = nullptr;
    };

    std::string scopeOf(std::int64_t layer) const;
    /// Norms are numbered in the order in which they run.
    std::string normName(std::int64_t number) const;
    Layer makeLayer(std::int64_t index, const LoraSpec& lora, Parameters& parameters) const;

    Dropout embeddingDropout(const MicroBatch& batch) const;
    Stream embed(const MicroBatch& batch, AddNorm& norm) const;
    void embedBackward(const MicroBatch& batch, const AddNorm& norm, Stream gradient) const;
    Activate activation(const Layer& layer) const;
    Tensor attend(const MicroBatch& batch, std::int64_t index, const Tensor& input, LayerTape& tape,
                  KeyValueCache* cache) const;
    Stream layerForward(const MicroBatch& batch, std::int64_t index, Stream stream, LayerTape& tape,
                        KeyValueCache* cache) const;
    Stream layerBackward(const MicroBatch& batch, std::int64_t index, const Stream& gradient,
                         const LayerTape& tape) const;

    const ModelSpec& m_spec;
    const Ops& m_ops;
    at::ScalarType m_narrowType;
    /// This rank's layers.
    std::int64_t m_begin;
    std::int64_t m_end;
    const Parameter* m_tokens = nullptr;
    const Parameter* m_positions = nullptr;
    const Parameter* m_tokenTypes = nullptr;
    Norm m_normAfterEmbedding;
    std::vector<Layer> m_layers;
};

} // namespace truestep
