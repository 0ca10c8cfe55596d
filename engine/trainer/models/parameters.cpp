#include "trainer/models/parameters.h"

#include "core/plan.h"

#include <ATen/ops/zeros.h>
#include <c10/util/accumulate.h>

namespace truestep {

void Parameters::allocate(at::Device device, at::ScalarType narrowType)
{
    // Fast matrix products need aligned operands.
    constexpr std::int64_t alignment = 128;
    const auto room = [](const Parameter& parameter) {
        return divideRoundingUp(c10::multiply_integers(parameter.shape), alignment) * alignment;
    };
    std::int64_t total = 0;
    for (const Parameter& parameter : m_list) {
        total += room(parameter);
        m_decayingCount += parameter.decays() ? room(parameter) : 0;
    }
    const auto wide = at::TensorOptions(wideType(narrowType)).device(device);
    m_values = at::zeros({total}, wide);
    m_gradients = at::zeros({total}, wide);
    if (narrowType != wideType(narrowType))
        m_narrow = at::zeros({total}, wide.dtype(narrowType));

    std::int64_t nextDecaying = 0;
    std::int64_t nextOther = m_decayingCount;
    for (Parameter& parameter : m_list) {
        std::int64_t& next = parameter.decays() ? nextDecaying : nextOther;
        const auto view = [&](const Tensor& buffer) {
            return buffer.narrow(0, next, c10::multiply_integers(parameter.shape)).view(parameter.shape);
        };
        parameter.value = view(m_values);
        parameter.gradient = view(m_gradients);
        parameter.narrow = view(m_narrow.defined() ? m_narrow : m_values);
        next += room(parameter);
    }
}

void Parameters::refreshNarrow() const
{
    if (m_narrow.defined())
        m_narrow.copy_(m_values);
}

NamedTensors Parameters::named(Tensor Weight::*which) const
{
    NamedTensors tensors;
    for (const Parameter& parameter : m_list) {
        const auto parts = (parameter.*which).chunk(std::ssize(parameter.names));
        for (size_t i = 0; i < parts.size(); ++i)
            tensors[parameter.names[i]] = parameter.transposed ? parts[i].t() : parts[i];
    }
    return tensors;
}

} // namespace truestep
