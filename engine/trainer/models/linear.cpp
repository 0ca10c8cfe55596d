#include "trainer/models/linear.h"

#include <ATen/ops/cat.h>

namespace truestep {

Linear::Linear(const Description& description, const LoraSpec* lora, const Ops& ops, Parameters& parameters)
    : m_ops(&ops)
{
    Parameter weight = description.like;
    Parameter bias{.unit = weight.unit, .origin = weight.origin, .frozen = weight.frozen};
    for (const auto& [name, rows] : description.modules) {
        weight.parts.push_back({description.scope + name + ".weight", rows});
        bias.parts.push_back({description.scope + name + ".bias", rows});
    }
    m_weight = &parameters.add(weight);
    if (description.hasBias)
        m_bias = &parameters.add(bias);
    if (lora)
        addAdapters(description, *lora, parameters);
}

void Linear::addAdapters(const Description& description, const LoraSpec& lora, Parameters& parameters)
{
    Parameter down{.columns = m_weight->columns, .unit = m_weight->unit, .origin = Parameter::Origin::Adapter};
    down.narrow = true;
    Parameter up = down;
    up.columns = lora.rank;
    // The variance of PEFT's uniform draw. The second matrix starts at zero, so the model starts as the base.
    down.initialDeviation = 1 / std::sqrt(3.0 * static_cast<double>(down.columns));
    std::int64_t firstOutput = 0;
    for (const auto& [name, rows] : description.modules) {
        if (std::ranges::count(lora.modules, name) > 0) {
            down.parts.push_back({description.scope + name + loraDownSuffix, lora.rank});
            up.parts = {{description.scope + name + loraUpSuffix, rows}};
            m_adapters.push_back({firstOutput, &parameters.add(up)});
        }
        firstOutput += rows;
    }
    if (!m_adapters.empty()) {
        m_down = &parameters.add(down);
        m_adapterScale = lora.scale();
    }
}

Tensor Linear::forward(const Tensor& input, Tape& tape) const
{
    Tensor output = m_ops->multiply(input, m_weight->value.t());
    if (!m_weight->frozen || m_down)
        tape.input = input;
    if (!m_down)
        return output;
    tape.lowRank = m_ops->multiply(input, m_down->value.t()).mul_(m_adapterScale);
    const auto lowRanks = tape.lowRank.chunk(std::ssize(m_adapters), 1);
    for (size_t i = 0; i < m_adapters.size(); ++i)
        m_ops->addProduct(m_adapters[i].outputs(output), lowRanks[i], m_adapters[i].up->value.t());
    return output;
}

Tensor Linear::backward(const Tensor& gradient, const Tape& tape) const
{
    if (!m_weight->frozen)
        m_ops->addProduct(m_weight->gradient, gradient.t(), tape.input);
    Tensor input = m_ops->multiply(gradient, m_weight->value);
    if (!m_down)
        return input;
    auto lowRanks = tape.lowRank.chunk(std::ssize(m_adapters), 1);
    for (size_t i = 0; i < m_adapters.size(); ++i) {
        const Tensor outputs = m_adapters[i].outputs(gradient);
        m_ops->addProduct(m_adapters[i].up->gradient, outputs.t(), lowRanks[i]);
        lowRanks[i] = m_ops->multiply(outputs, m_adapters[i].up->value);
    }
    const Tensor lowRank = at::cat(lowRanks, 1).mul_(m_adapterScale);
    m_ops->addProduct(m_down->gradient, lowRank.t(), tape.input);
    m_ops->addProduct(input, lowRank, m_down->value);
    return input;
}

} // namespace truestep
