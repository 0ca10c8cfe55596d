#include "trainer/losses/loss.h"

namespace truestep {
namespace {

/// One of several classes, tags or tokens.
class CrossEntropy : public Loss {
public:
    CrossEntropy(const Ops& ops, double cap) : m_ops(ops), m_cap(cap) {}

    Scores score(const Tensor& logits, const Tensor& labels, std::optional<double> gradientScale) const override
    {
        return m_ops.crossEntropy(logits, labels, m_cap, gradientScale);
    }

    Tensor probabilities(const Tensor& logits) const override { return logits.softmax(1).amax(1); }

private:
    const Ops& m_ops;
    double m_cap;
};

} // namespace

std::unique_ptr<Loss> makeCrossEntropy(const Ops& ops, double cap)
{
    return std::make_unique<CrossEntropy>(ops, cap);
}

} // namespace truestep
