#pragma once

#include "trainer/nn/key_value_cache.h"
#include "trainer/nn/micro_batch.h"
#include "trainer/nn/tape.h"
#include "trainer/weights/parameters.h"

// Each of a network's operations, as calls of the fused operators.
namespace truestep {

/// What an operation runs in. All that it refers to outlives the backward pass.
struct Call {
    const Ops& ops;
    const Network& network;
    const Parameters& weights;
    const MicroBatch& batch;
    /// Null unless generating.
    KeyValueCache* cache;
    const Operation& operation;

    at::ScalarType typeOfOutput(size_t index = 0) const
    {
        return weights.typeOf(network.values[operation.outputs[index]]);
    }
    /// For the rows of the output.
    Dropout dropout(const DropoutSite& site) const
    {
        return batch.dropout(site, network.values[operation.outputs[0]].rows);
    }
};

struct Applied {
    Tensors outputs;
    Backward backward;
};

// embedding.cpp
Applied perform(const operation::Embed& embed, const Tensors& inputs, const Call& call);
Applied perform(const operation::EmbedDistances& embed, const Tensors& inputs, const Call& call);
// linear.cpp
Applied perform(const operation::Project& project, const Tensors& inputs, const Call& call);
// elementwise.cpp
Applied perform(const operation::AddBias& add, const Tensors& inputs, const Call& call);
Applied perform(const operation::Convert& convert, const Tensors& inputs, const Call& call);
Applied perform(const operation::Drop& drop, const Tensors& inputs, const Call& call);
Applied perform(const operation::Activate& activate, const Tensors& inputs, const Call& call);
Applied perform(const operation::AddNorm& norm, const Tensors& inputs, const Call& call);
// attention.cpp
Applied perform(const operation::Rotate& rotate, const Tensors& inputs, const Call& call);
Applied perform(const operation::Attend& attend, const Tensors& inputs, const Call& call);
// rows.cpp
Applied perform(const operation::TakeTargets& take, const Tensors& inputs, const Call& call);
Applied perform(const operation::Average& average, const Tensors& inputs, const Call& call);
Applied perform(const operation::GatherNeighbours& gather, const Tensors& inputs, const Call& call);

} // namespace truestep
