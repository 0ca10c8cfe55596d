#pragma once

#include "trainer/parallel/group.h"
#include "trainer/weights/parameters.h"

// Between the pieces of the trained weights that ranks hold, and the whole, named tensors that files hold. Every rank
// makes these calls, while the gradients are zero.
namespace truestep {

/// A number for each trained weight, such as its value or a moment: this rank's shard of each bucket.
using Plane = std::vector<Tensor>;
using NamedVisitor = std::function<void(const std::string& name, const Tensor& values)>;

Plane mastersOf(const Parameters& parameters);

/// The names, shapes and type of the weights that `includes` accepts, in the order of their declaration.
NamedList layoutOf(const Parameters& parameters, const std::function<bool(const Parameter&)>& includes);

/// Shows rank 0 each tensor, one at a time and in that order.
void collectPlane(const Parameters& parameters, const Group& group, const Plane& plane, const NamedVisitor& visit);
/// This rank takes its piece of one whole tensor, if it holds any. It needs no other rank.
void takePiece(const Parameters& parameters, const Plane& plane, const Parameter& parameter, const Tensor& whole);
/// Rank 0 fills in each tensor, and every rank takes its piece. Masters also become the values that passes use.
void spreadPlane(const Parameters& parameters, const Group& group, const Plane& plane, const NamedVisitor& fill);

} // namespace truestep
