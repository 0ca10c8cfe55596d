#pragma once

#include "trainer/losses/loss.h"

namespace truestep {

/// One figure of an evaluation. A new object is made for each.
class Metric {
public:
    virtual ~Metric() = default;

    /// On the device that holds the logits: keeps a few numbers of each target, as [targets] or [targets, n].
    virtual Tensor reduce(const Outputs& outputs) const = 0;
    /// On rank 0, for each example with targets, in the order of the file: its rows of those, as fp64 [targets, n].
    virtual void add(const Tensor& reduced) = 0;
    /// After the last example that a row of the file gave. A long document gives several, with each word a target once.
    virtual void endRow() {}
    /// NaN where it is not defined.
    virtual double value() const = 0;
};

/// By its name in `metricCatalog`. Null if these classes do not allow it.
std::unique_ptr<Metric> makeMetric(const std::string& name, Objective objective,
                                   const std::vector<std::string>& classes);

} // namespace truestep
