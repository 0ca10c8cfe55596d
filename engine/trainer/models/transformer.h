#pragma once

#include "core/model_spec.h"
#include "trainer/models/micro_batch.h"
#include "trainer/models/parameters.h"

namespace truestep {

/// The body of every family, encoder or decoder: embeddings, then layers of attention and feed-forward.
///
/// A norm that follows a sublayer (BERT) and one that precedes the next (GPT-2) are the same step here, `AddNorm`;
/// they differ in whose weights it takes and in where the residual stream goes on.
class Transformer {
public:
    /// What one layer's backward pass needs from its forward pass.
    struct LayerTape {
        Tensor input;
        Attention attention;
        Tensor attended;
        AddNorm afterAttention;
        Tensor feedForwardInput;
        Tensor expanded;
        Tensor activated;
        AddNorm afterFeedForward;
    };
    struct Tape {
        AddNorm afterEmbedding;
        std::vector<LayerTape> layers;
    };

    Transformer(ModelSpec spec, const Ops& ops, Parameters& parameters);

    /// -> [targets, hidden], narrow. Fills in the tape, if there is one.
    Tensor forward(const MicroBatch& batch, Tape* tape) const;
    /// Adds to the weights' gradients, and empties the tape as it goes.
    void backward(const MicroBatch& batch, Tape& tape, const Tensor& gradient) const;

    const ModelSpec& spec() const { return m_spec; }
    const Parameter& tokenEmbedding() const { return *m_tokens; }

private:
    /// The "weight" and "bias" of a linear layer or a norm.
    struct Module {
        const Parameter* weight = nullptr;
        const Parameter* bias = nullptr;
    };
    struct Layer {
        Module attentionInput;
        Module attentionOutput;
        Module normAfterAttention;
        Module feedForwardInput;
        Module feedForwardOutput;
        Module normAfterFeedForward;
    };

    AddNorm addNorm(const Module& norm, const Parameter* branchBias, Dropout dropout) const;
    Dropout embeddingDropout(const MicroBatch& batch) const;
    Stream embed(const MicroBatch& batch, AddNorm& norm) const;
    void embedBackward(const MicroBatch& batch, const AddNorm& norm, Stream gradient) const;
    Stream layerForward(const MicroBatch& batch, std::int64_t index, Stream stream, LayerTape& tape) const;
    Stream layerBackward(const MicroBatch& batch, std::int64_t index, const Stream& gradient,
                         const LayerTape& tape) const;
    Tensor linear(const Module& module, const Tensor& input) const;
    Tensor linearBackward(const Module& module, const Tensor& input, const Tensor& gradient) const;

    ModelSpec m_spec;
    const Ops& m_ops;
    const Parameter* m_tokens = nullptr;
    const Parameter* m_positions = nullptr;
    const Parameter* m_tokenTypes = nullptr;
    Module m_normAfterEmbedding;
    std::vector<Layer> m_layers;
};

} // namespace truestep
