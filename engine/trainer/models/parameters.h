#pragma once

#include "trainer/models/safetensors.h"
#include "trainer/ops/ops.h"

#include <deque>

namespace truestep {

/// A weight of the model. Its tensors are views that `Parameters::allocate` fills in.
struct Parameter : Weight {
    /// In a checkpoint. Several names stack their rows into this one weight.
    std::vector<std::string> names;
    /// Matrices are [out, in].
    std::vector<std::int64_t> shape;
    /// A checkpoint holds it as [in, out].
    bool transposed = false;
    /// Of the task's head, which a base model need not have.
    bool inHead = false;
    /// A new weight is `initialMean` plus normal noise.
    double initialMean = 0;
    double initialDeviation = 0;

    /// `value` in the run's precision.
    Tensor narrow;

    /// As in transformers, biases and norms do not.
    bool decays() const { return shape.size() > 1; }
};

/// Keeps all weights end to end in one buffer, and their gradients in another, so that exchanging, clipping and
/// updating them is one call each.
class Parameters {
public:
    /// The reference stays valid.
    const Parameter& add(Parameter parameter) { return m_list.emplace_back(std::move(parameter)); }
    void allocate(at::Device device, at::ScalarType narrowType);
    /// Call after writing to the values.
    void refreshNarrow() const;

    const std::deque<Parameter>& list() const { return m_list; }
    /// The values or the gradients under their names, shaped as in a checkpoint.
    NamedTensors named(Tensor Weight::*which = &Weight::value) const;

    const Tensor& values() const { return m_values; }
    const Tensor& gradients() const { return m_gradients; }
    /// Undefined when the run computes with the values themselves.
    const Tensor& narrow() const { return m_narrow; }
    /// The weights that decay come first.
    std::int64_t decayingCount() const { return m_decayingCount; }

private:
    std::deque<Parameter> m_list;
    Tensor m_values;
    Tensor m_gradients;
    Tensor m_narrow;
    std::int64_t m_decayingCount = 0;
};

} // namespace truestep
