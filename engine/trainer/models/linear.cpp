#include "trainer/models/linear.h"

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
    tape.adapters = {.down = weightOf(m_down), .scale = m_adapterScale};
    for (const auto& [firstOutput, up] : m_adapters)
        tape.adapters.ups.push_back({weightOf(up), firstOutput});
    m_ops->adapt(output, input, tape.adapters);
    return output;
}

Tensor Linear::backward(const Tensor& gradient, const Tape& tape) const
{
    if (!m_weight->frozen)
        m_ops->addProduct(m_weight->gradient, gradient.t(), tape.input);
    Tensor input = m_ops->multiply(gradient, m_weight->value);
    if (m_down)
        m_ops->adaptBackward(input, gradient, tape.input, tape.adapters);
    return input;
}

} // namespace truestep
