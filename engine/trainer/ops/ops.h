#pragma once

#include "trainer/ops/definitions.h"

#include <ATen/core/Tensor.h>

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
    /// Of the whole micro-batch, for kernels that draw masks of their own.
    std::uint64_t batchKey = 0;

    std::uint32_t threshold() const { return static_cast<std::uint32_t>(rate * (1U << 24U)); }
    double keptScale() const { return 1 / (1 - rate); }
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

/// `sum = residual + dropout(branch + branchBias)`, then `normed = LayerNorm(sum)`, or RMSNorm if there is no `shift`.
struct AddNorm {
    Weight branchBias;
    Dropout dropout;
    Weight scale;
    Weight shift;
    double epsilon = 0;
    /// The residual stream goes on from `normed`, as in BERT, or else from `sum`.
    bool normsResidual = false;
    at::ScalarType narrowType = at::kFloat;

    /// Set by the forward pass.
    Tensor sum;
    bool hasBranch = false;
};

struct AddNormGradients {
    Tensor residual;
    Tensor branch;
};

struct Activate {
    /// Added to the input.
    Weight bias;
    Activation kind = Activation::Gelu;
    /// The first half of a row is activated, and multiplies the second.
    bool gated = false;
};

/// A row holds the heads' queries, then the keys, then the values.
struct Heads {
    std::int64_t queries = 0;
    /// As many as values. Each serves `group()` neighbouring queries.
    std::int64_t keys = 0;
    std::int64_t size = 0;

    std::int64_t group() const { return queries / keys; }
    std::int64_t all() const { return queries + 2 * keys; }
    /// [tokens, all heads] -> queries, keys and values, as [tokens, heads, size] each.
    std::vector<Tensor> split(const Tensor& rows) const
    {
        return rows.view({-1, all(), size}).split_with_sizes({queries, keys, keys}, 1);
    }
};

/// Adds the bias, takes the RMSNorm of each query and key if there are scales, and turns them by their position.
struct Rotate {
    Weight bias;
    Heads heads;
    /// [tokens, size / 2] wide.
    Tensor cosines;
    Tensor sines;
    Weight queryScale;
    Weight keyScale;
    double epsilon = 0;
    /// Set by the forward pass, if there are scales.
    Tensor input;
};

struct Attention {
    /// Added to the input.
    Weight bias;
    Layout layout;
    Heads heads;
    bool causal = false;
    Dropout dropout;
    /// If causal and above 0, how many tokens one sees.
    std::int64_t window = 0;

    /// Set by the forward pass, for the backward pass of the same `Ops`.
    std::vector<Tensor> saved;
};

struct Scores {
    /// [rows] wide.
    Tensor losses;
    /// [rows] int64.
    Tensor predictions;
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
    /// Adds the product to `sum`, which may be wide, or some columns of a matrix.
    virtual void addProduct(const Tensor& sum, const Tensor& left, const Tensor& right) const;

    /// Its own backward pass. Wide.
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

    /// With a `gradientScale`, overwrites `logits` with the gradient of the scaled sum of the losses.
    virtual Scores crossEntropy(const Tensor& logits, const Tensor& labels, std::optional<double> gradientScale) const;

    /// An fp64 scalar on the device.
    virtual Tensor sumOfSquares(const Tensor& values) const;
    /// Clips, updates, refreshes the narrow copy and zeroes the gradient.
    virtual void adamW(const AdamState& state, const AdamStep& step) const;

protected:
    static void finishUpdate(const AdamState& state);
    /// [tokens, 3 * query heads], with a key and a value for each query -> [tokens, all heads].
    static Tensor sumGroups(const Tensor& gradient, const Heads& heads);
};

enum class CpuLevel : std::uint8_t { Portable, Avx2, Avx512, Avx512Bf16 };
/// Whose kernels take the large matrix products.
enum class Products : std::uint8_t { Own, Library };

/// The best that this processor runs.
CpuLevel cpuLevel();
/// For fp32 and bf16.
std::unique_ptr<Ops> makeCpuOps(CpuLevel level, Products products, bool generates = false);
/// For fp32, bf16 and fp16.
std::unique_ptr<Ops> makeCudaOps();
/// The fastest for a device and a narrow type. One that `generates` text favours passes of a few tokens, though a
/// token then rounds otherwise than it would among many.
std::unique_ptr<Ops> makeOps(at::Device device, at::ScalarType type, bool generates = false);

/// Wide.
Tensor withBias(const Tensor& values, const Weight& bias);
/// Adds the sum of the rows to the weight's gradient, if it has one.
void addRowSum(const Weight& weight, const Tensor& rows);

inline at::ScalarType wideType(at::ScalarType narrow)
{
    return narrow == at::kDouble ? at::kDouble : at::kFloat;
}

} // namespace truestep
