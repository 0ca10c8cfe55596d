#pragma once

#include "spec/network.h"
#include "trainer/ops/ops.h"

namespace truestep {

using Tensors = std::vector<Tensor>;

/// An operation's backward pass, with what that needs of its forward pass. It adds to the gradients of the operation's
/// weights, and turns those of its outputs, which it may overwrite, into those of its inputs. An undefined gradient is
/// zero.
using Backward = std::function<Tensors(const Tensors& gradients)>;

/// The backward passes of the operations that have run.
class Tape {
public:
    void record(const Operation& operation, Backward backward);
    /// Runs them from the last, and frees each as it goes. `gradients` has a place for each value of the network. Where
    /// a value has several readers, their gradients are summed.
    void rewind(Tensors& gradients);

private:
    std::vector<std::pair<const Operation*, Backward>> m_entries;
};

/// Moves these values out of a list that has a place for each.
Tensors takeValues(Tensors& all, const std::vector<ValueId>& ids);
void putValues(Tensors& all, const std::vector<ValueId>& ids, Tensors values);

} // namespace truestep
