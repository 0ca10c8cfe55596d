#pragma once

#include "settings/precision.h"
#include "spec/attention.h"
#include "spec/norm.h"
#include "trainer/ops/definitions.h"

#include <ATen/core/Tensor.h>

#include <span>

namespace truestep {

using at::Tensor;

// Tensors are contiguous and of one of two types. Matrix products and what lies between them use the run's
// precision ("narrow"). The residual stream, biases, norms and all weight gradients are "wide": fp32, or fp64 in
// an fp64 run.

/// A weight, and the gradient that backward passes add to. A frozen one has no gradient, and an absent one no value.
struct Weight {
    Tensor value;
    Tensor gradient;
};

struct Dropout {
    /// [rows] int32: a key for each token, made of seed, epoch, example and position.
    Tensor rowKeys;
    std::uint32_t site = 0;
    double rate = 0;

    std::uint32_t threshold() const { return static_cast<std::uint32_t>(rate * (1U << 24U)); }
    double keptScale() const { return 1 / (1 - rate); }
    Mask mask() const;
};

/// Where the examples of a micro-batch lie among its tokens.
struct Layout {
    /// One more than there are examples.
    std::vector<std::int64_t> offsets;
    /// The same as int32, on the device.
    Tensor deviceOffsets;
    std::int64_t longest = 0;

    std::int64_t examples() const { return std::ssize(offsets) - 1; }
};

/// [rows, hidden] values between two sublayers, or the gradients of those.
struct Stream {
    /// Wide. What the next sublayer's output is added to. As a gradient it may be undefined, for zero.
    Tensor residual;
    /// Narrow. What the next sublayer reads.
    Tensor normed;
};

/// `sum = residual + dropout(branch + branchBias)`, then `normed = norm(sum) * scale + shift`.
struct AddNorm {
    Weight branchBias;
    Dropout dropout;
    Weight scale;
    Weight shift;
    NormStyle style;
    /// The residual stream goes on from `normed`, as in BERT, or else from `sum`.
    bool normsResidual = false;
    at::ScalarType narrowType = at::kFloat;

    /// Set by the forward pass.
    Tensor sum;
    bool hasBranch = false;
    /// Each row's mean and inverse deviation, from kernels that keep them.
    Tensor statistics;

    /// From what a kernel wrote. It makes no `wideCopy` of a `normed` that is wide itself.
    Stream output(const Tensor& normed, const Tensor& wideCopy) const
    {
        if (!normsResidual)
            return {sum, normed};
        return {wideCopy.defined() ? wideCopy : normed, normed};
    }
};

struct AddNormGradients {
    Tensor residual;
    Tensor branch;
};

/// LoRA on linear modules that read one input: `outputs += scale * input * down^T * up^T` for each.
struct Adapters {
    struct Up : Weight {
        std::int64_t firstOutput = 0;

        Tensor outputs(const Tensor& all) const { return all.narrow(1, firstOutput, value.size(0)); }
    };

    /// The first matrices, stacked.
    Weight down;
    std::vector<Up> ups;
    double scale = 0;

    /// Set by the forward pass. [rows, adapters * rank], scaled.
    Tensor lowRank;
    /// The second matrices as one, from kernels that make it.
    Tensor joined;
};

struct Activate {
    /// Added to the input.
    Weight bias;
    Activation kind = Activation::Gelu;
    /// The first half of a row is activated, and multiplies the second.
    bool gated = false;
};

/// [tokens, all heads] -> queries, keys and values, as [tokens, heads, size] each.
inline std::vector<Tensor> splitHeads(const Tensor& rows, const Heads& heads)
{
    return rows.view({-1, heads.all(), heads.size}).split_with_sizes({heads.queries, heads.keys, heads.keys}, 1);
}

/// Adds the bias, takes the RMSNorm of each query and key if there are scales, and turns them by their position.
struct Rotate {
    Weight bias;
    Heads heads;
    /// [tokens, pairs] wide. Element i of a head pairs with element i + pairs, and any after those stay as they are.
    Tensor cosines;
    Tensor sines;
    Weight queryScale;
    Weight keyScale;
    NormStyle style;
    /// Set by the forward pass, if there are scales.
    Tensor input;

    std::int64_t pairs() const { return cosines.size(1); }
};

/// Sorts the distances from a query to a key into columns. Each column has a run of neighbouring distances.
struct DistanceColumns {
    /// [2 * longest - 1] int32, by `key position - query position + longest - 1`.
    Tensor ofDistance;
    /// [columns + 1] int32: where each column's run starts in that.
    Tensor starts;

    std::int64_t count() const { return starts.size(0) - 1; }
};

/// What is added to the product of a query and a key: from each table, the entry of the token and the distance.
struct ScoreBias {
    /// Both are [query heads, tokens, columns] wide, with contiguous columns. The backward pass adds to `gradient`, if
    /// that is defined.
    struct Table {
        Tensor values;
        Tensor gradient;
    };

    DistanceColumns columns;
    /// Either may be absent.
    Table ofQueries;
    Table ofKeys;

    bool exists() const { return ofQueries.values.defined() || ofKeys.values.defined(); }
};

struct Attention {
    /// Added to the input.
    Weight bias;
    Layout layout;
    Heads heads;
    Scoring scoring;
    Dropout dropout;
    ScoreBias scoreBias;

    /// Set by the forward pass, for the backward pass of the same `Ops`.
    std::vector<Tensor> saved;

    /// A query sees the keys that are fewer positions away than this.
    std::int64_t reach() const
    {
        return scoring.window > 0 ? std::min(scoring.window, layout.longest) : layout.longest;
    }
};

/// One layer's keys and values of the texts that are being continued, for one pass.
struct Cached {
    /// [keys and values, capacity, size] narrow. A text's tokens have consecutive slots.
    Tensor heads;
    /// [tokens] int64 each: a token's slot, and how many slots it sees, up to and including its own.
    Tensor slots;
    Tensor seen;
    std::int64_t mostSeen = 0;
};

struct Scores {
    /// [rows] wide.
    Tensor losses;
    /// [rows] int64.
    Tensor predictions;
};

struct AdamStep {
    /// From 1. Steps that left the weights alone do not count.
    std::int64_t update = 1;
    double learningRate = 0;
    double beta1 = 0;
    double beta2 = 0;
    double epsilon = 0;
    double weightDecay = 0;
    /// Gradients are multiplied by this first.
    double clip = 1;

    double biasCorrection(double beta) const;
    AdamFactors factors() const;
};

/// Flat tensors of one length. `narrow` is undefined when the run computes with `master` itself.
struct AdamState {
    Tensor master;
    Tensor gradient;
    Tensor mean;
    Tensor variance;
    Tensor narrow;
};

/// The fused operators of a transformer, each with its backward pass. This class defines them in plain ATen: it
/// serves fp64 on every device, and is the oracle for the subclasses that make them fast.
class Ops {
public:
    virtual ~Ops() = default;

    /// [m, k] x [k, n]. Either may be a transposed view.
    virtual Tensor multiply(const Tensor& left, const Tensor& right) const;
    /// The same, but the result's rows may lie further apart than they are long. For `crossEntropy` and `addRowSum`.
    virtual Tensor multiplyToLogits(const Tensor& left, const Tensor& right) const;
    /// [batch, m, k] x [batch, k, n], to a wide result. Either may be a strided view.
    virtual Tensor multiplyBatches(const Tensor& left, const Tensor& right) const;
    /// Adds the product to `sum`, which may be wide, or some columns of a matrix.
    virtual void addProduct(const Tensor& sum, const Tensor& left, const Tensor& right) const;
    /// Adds the sum of the rows to the weight's gradient, if it has one.
    virtual void addRowSum(const Weight& weight, const Tensor& rows) const;

    /// Adds to the `output` of the frozen modules.
    virtual void adapt(const Tensor& output, const Tensor& input, Adapters& op) const;
    /// Adds to the `inputGradient` that the frozen modules gave.
    virtual void adaptBackward(const Tensor& inputGradient, const Tensor& gradient, const Tensor& input,
                               const Adapters& op) const;

    /// Applying it to a gradient is its backward pass. The result has the input's type.
    virtual Tensor dropout(const Tensor& input, const Dropout& dropout) const;

    virtual Tensor activate(const Tensor& input, const Activate& op) const;
    /// May overwrite `gradient`.
    virtual Tensor activateBackward(const Tensor& gradient, const Tensor& input, const Activate& op) const;

    /// With no `branch`, a plain norm of `residual`.
    virtual Stream addNorm(const Tensor& residual, const Tensor& branch, AddNorm& op) const;
    virtual AddNormGradients addNormBackward(const Stream& gradient, const AddNorm& op) const;

    /// Both may overwrite their argument.
    virtual Tensor rotate(const Tensor& input, Rotate& op) const;
    virtual Tensor rotateBackward(const Tensor& gradient, const Rotate& op) const;

    /// [tokens, all heads] -> [tokens, query heads]. Stops at the offsets between examples.
    virtual Tensor attend(const Tensor& input, Attention& op) const;
    virtual Tensor attendBackward(const Tensor& gradient, const Attention& op) const;

    /// Puts the keys and values of [tokens, all heads] into their slots. Takes the bias and the heads from `op`.
    virtual void remember(const Tensor& input, const Attention& op, const Cached& cached) const;
    /// As `attend`, for one remembered token of each text.
    virtual Tensor attendCached(const Tensor& input, const Attention& op, const Cached& cached) const;

    /// Of the logits under a `cap` as in `Scoring`, which it applies in place. With a `gradientScale`, it overwrites
    /// them with the gradient of the scaled sum of the losses.
    virtual Scores crossEntropy(const Tensor& logits, const Tensor& labels, double cap,
                                std::optional<double> gradientScale) const;

    /// Of one or more flat tensors. An fp64 scalar on the device.
    virtual Tensor sumOfSquares(std::span<const Tensor> buffers) const;
    /// Clips, updates, refreshes the narrow copy and zeroes the gradient.
    virtual void adamW(const AdamState& state, const AdamStep& step) const;
};

/// Wide.
Tensor withBias(const Tensor& values, const Weight& bias);
/// Of a tensor of `ScoreBias::Table`, which may be undefined.
BiasTable biasTableOf(const Tensor& table);
/// Queues the copy to a GPU, and does not wait for that device.
Tensor upload(const Tensor& values, at::Device device);

/// Of a `precision` setting that is not `auto`.
at::ScalarType narrowTypeOf(Precision precision);

inline at::ScalarType wideType(at::ScalarType narrow)
{
    return narrow == at::kDouble ? at::kDouble : at::kFloat;
}

inline Tensor widened(const Tensor& tensor)
{
    return tensor.to(wideType(tensor.scalar_type()));
}

} // namespace truestep
