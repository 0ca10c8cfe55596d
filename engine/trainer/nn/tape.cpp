#include "trainer/nn/tape.h"

namespace truestep {

void Tape::record(const Operation& operation, Backward backward)
{
    m_entries.emplace_back(&operation, std::move(backward));
}

void Tape::rewind(Tensors& gradients)
{
    for (; !m_entries.empty(); m_entries.pop_back()) {
        const auto& [operation, backward] = m_entries.back();
        const Tensors ofInputs = backward(takeValues(gradients, operation->outputs));
        for (size_t index = 0; index < ofInputs.size(); ++index) {
            Tensor& sum = gradients[operation->inputs[index]];
            if (ofInputs[index].defined())
                sum = sum.defined() ? sum.add(ofInputs[index]) : ofInputs[index];
        }
    }
}

Tensors takeValues(Tensors& all, const std::vector<ValueId>& ids)
{
    Tensors values(ids.size());
    std::ranges::transform(ids, values.begin(), [&](ValueId id) { return std::move(all[id]); });
    return values;
}

void putValues(Tensors& all, const std::vector<ValueId>& ids, Tensors values)
{
    for (size_t index = 0; index < ids.size(); ++index)
        all[ids[index]] = std::move(values.at(index));
}

} // namespace truestep
