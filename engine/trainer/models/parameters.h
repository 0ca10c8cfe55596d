#pragma once

#include "trainer/models/safetensors.h"
#include "trainer/ops/ops.h"

#include <deque>

namespace truestep {

/// A weight of the model. Its tensors are views that `Parameters::allocate` fills in, on the ranks that hold it.
struct Parameter : Weight {
    /// A task's head need not be in the base model.
    enum class Origin : std::uint8_t { Body, Head, Adapter };

    /// A checkpoint's tensor.
    struct Part {
        std::string name;
        std::int64_t rows;
    };

    /// Their rows are stacked into this one weight.
    std::vector<Part> parts;
    /// A matrix is [out, in]. 0 for a vector.
    std::int64_t columns = 0;
    /// 0 for the embeddings, then one a layer, then the head. A backward pass finishes them from the last.
    std::int64_t unit = 0;
    Origin origin = Origin::Body;
    /// Kept in the run's precision, and not wide.
    bool narrow = false;
    bool frozen = false;
    /// The head uses it too.
    bool tied = false;
    /// A checkpoint holds it as [in, out].
    bool transposed = false;
    /// A new weight is `initialMean` plus normal noise.
    double initialMean = 0;
    double initialDeviation = 0;
    /// Where a trained weight lies, on the ranks that hold it.
    size_t bucket = 0;
    std::int64_t start = 0;

    std::vector<std::int64_t> shape() const;
    /// Views of a tensor of this shape, named and shaped as in a checkpoint.
    NamedList split(const Tensor& whole) const;
    /// Where its values can stand unrounded, between steps: a narrow weight borrows its gradient for that.
    const Tensor& exact() const { return narrow && gradient.defined() ? gradient : value; }
};

/// Which part of a model one rank holds.
struct Share {
    /// The pipeline stage of each layer.
    std::vector<int> layerStages;
    int stage = 0;
    /// Ranks that hold the same weights each update one shard of them.
    int shard = 0;
    int shards = 1;

    int lastStage() const { return layerStages.back(); }
    int stageOf(std::int64_t unit) const;
    bool holds(const Parameter& parameter) const;
};

/// Weights that are trained, end to end, so that exchanging or updating them is one call.
struct Bucket {
    Tensor values;
    Tensor gradients;
    /// This rank's shard, wide. A view of `values` if those are wide.
    Tensor master;
    /// The gradients are final once the backward pass has finished this unit.
    std::int64_t unit = 0;
    /// As in transformers, biases and norms do not.
    bool decays = false;
    /// The first and the last stage both hold it.
    bool tied = false;
    /// Embeddings, of which a run may train only a few rows.
    bool sparse = false;

    bool narrow() const { return values.scalar_type() != gradients.scalar_type(); }
};

/// Every rank declares all of the model's weights, and allocates its share.
class Parameters {
public:
    Parameters(Share share, at::Device device, at::ScalarType narrowType);

    /// The reference stays valid.
    const Parameter& add(Parameter parameter) { return m_list.emplace_back(std::move(parameter)); }
    const Parameter& addVector(const std::string& name, std::int64_t size, Parameter like);
    /// Unless they are `trained`, none gets a gradient.
    void allocate(bool trained);
    /// Makes the weights what has been written to `Parameter::exact`, and clears the gradients.
    void adoptExact() const;

    const std::deque<Parameter>& list() const { return m_list; }
    /// In the order in which a backward pass finishes them.
    const std::vector<Bucket>& buckets() const { return m_buckets; }
    const Share& share() const { return m_share; }
    Tensor shardOf(const Tensor& flat) const { return flat.view({m_share.shards, -1})[m_share.shard]; }
    at::Device device() const { return m_device; }
    at::ScalarType narrowType() const { return m_narrowType; }
    at::TensorOptions wide() const { return at::TensorOptions(wideType(m_narrowType)).device(m_device); }

private:
    Bucket makeBucket(const std::vector<Parameter*>& members) const;

    Share m_share;
    at::Device m_device;
    at::ScalarType m_narrowType;
    std::deque<Parameter> m_list;
    std::vector<Bucket> m_buckets;
};

/// Flat. On the CPU a page takes memory only once it is written to.
Tensor lazyZeros(std::int64_t size, const at::TensorOptions& options, bool sparse);

/// Nothing for a weight that the model lacks.
inline Weight weightOf(const Parameter* parameter)
{
    return parameter ? Weight{parameter->value, parameter->gradient} : Weight();
}

} // namespace truestep
