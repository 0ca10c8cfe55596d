#pragma once

#include "spec/network.h"
#include "trainer/ops/ops.h"
#include "trainer/weights/safetensors.h"

namespace truestep {

/// A weight of the model. Its tensors are views that `Parameters::allocate` fills in, on the ranks that hold it.
struct Parameter : WeightSpec, Weight {
    /// Where a trained weight lies, on the ranks that hold it.
    size_t bucket = 0;
    std::int64_t start = 0;

    /// Views of a tensor of this shape, named and shaped as in a checkpoint.
    NamedList split(const Tensor& whole) const;
    /// Where its values can stand unrounded, between steps: a narrow weight borrows its gradient for that.
    const Tensor& exact() const { return narrow && gradient.defined() ? gradient : value; }
};

/// Weights that are trained, end to end, so that exchanging or updating them is one call.
struct Bucket {
    Tensor values;
    Tensor gradients;
    /// This rank's shard, wide. A view of `values` if those are wide.
    Tensor master;
    /// The gradients are final once the backward pass has finished this unit.
    std::int64_t unit = 0;
    bool decays = false;
    /// The first and the last stage both hold it.
    bool tied = false;
    /// Embeddings, of which a run may train only a few rows.
    bool sparse = false;

    bool narrow() const { return values.scalar_type() != gradients.scalar_type(); }
};

/// All of a network's weights, of which a rank allocates its share.
class Parameters {
public:
    /// Unless they are `trained`, none gets a gradient.
    Parameters(const Network& network, Share share, at::Device device, at::ScalarType narrowType, bool trained);

    /// Makes the weights what has been written to `Parameter::exact`, and clears the gradients.
    void adoptExact() const;

    /// Nothing for one that is `noId`.
    Weight operator[](WeightId id) const { return id == noId ? Weight() : Weight(m_list[id]); }
    const std::vector<Parameter>& list() const { return m_list; }
    /// In the order in which a backward pass finishes them.
    const std::vector<Bucket>& buckets() const { return m_buckets; }
    const Share& share() const { return m_share; }
    Tensor shardOf(const Tensor& flat) const { return flat.view({m_share.shards, -1})[m_share.shard]; }
    at::Device device() const { return m_device; }
    at::ScalarType narrowType() const { return m_narrowType; }
    at::ScalarType typeOf(const ValueSpec& value) const { return value.wide ? wideType(m_narrowType) : m_narrowType; }
    at::TensorOptions wide() const { return at::TensorOptions(wideType(m_narrowType)).device(m_device); }

private:
    Bucket makeBucket(const std::vector<Parameter*>& members) const;

    Share m_share;
    at::Device m_device;
    at::ScalarType m_narrowType;
    std::vector<Parameter> m_list;
    std::vector<Bucket> m_buckets;
};

/// Flat. On the CPU a page takes memory only once it is written to.
Tensor lazyZeros(std::int64_t size, const at::TensorOptions& options, bool sparse);

} // namespace truestep
