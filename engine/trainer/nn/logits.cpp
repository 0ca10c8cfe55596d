#include "trainer/nn/logits.h"

#include "spec/memory_model.h"

#include <ATen/ops/cat.h>

namespace truestep {

LogitProjection::LogitProjection(const Network& network, const Parameters& parameters, const Ops& ops)
    : m_ops(ops), m_matrix(parameters[network.logits.matrix]), m_bias(parameters[network.logits.bias])
{
}

Tensor LogitProjection::run(const Tensor& states, bool backward, const Consumer& consume) const
{
    const std::int64_t mostLogits = states.is_cpu() ? std::int64_t{1} << 25U : mostLogitsOnGpu;
    const std::int64_t chunks = (states.size(0) * m_matrix.value.size(0) - 1) / mostLogits + 1;
    Tensors gradients;
    for (std::int64_t first = 0; const Tensor& rows : states.chunk(chunks)) {
        const Tensor logits = m_ops.multiplyToLogits(rows, m_matrix.value.t());
        if (m_bias.value.defined())
            logits.add_(m_bias.value.to(logits.scalar_type()));
        consume(logits, std::exchange(first, first + rows.size(0)));
        if (!backward)
            continue;
        m_ops.addRowSum(m_bias, logits);
        if (m_matrix.gradient.defined())
            m_ops.addProduct(m_matrix.gradient, logits.t(), rows);
        gradients.push_back(m_ops.multiply(logits, m_matrix.value));
    }
    if (!backward)
        return {};
    return gradients.size() == 1 ? gradients[0] : at::cat(gradients);
}

} // namespace truestep
