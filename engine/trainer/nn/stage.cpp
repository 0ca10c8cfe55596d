#include "trainer/nn/stage.h"

namespace truestep {
namespace {

Tensors copyValues(const Tensors& all, const std::vector<ValueId>& ids)
{
    Tensors values(ids.size());
    std::ranges::transform(ids, values.begin(), [&](ValueId id) { return all[id]; });
    return values;
}

} // namespace

Stage::Stage(const Network& network, const Parameters& parameters, const Ops& ops)
    : m_network(network), m_parameters(parameters), m_ops(ops)
{
    const Share& share = parameters.share();
    for (std::int64_t unit = 0; unit < std::ssize(network.units); ++unit) {
        m_begin += share.stageOf(unit) < share.stage ? 1 : 0;
        m_end += share.stageOf(unit) <= share.stage ? 1 : 0;
    }
}

void Stage::run(const Unit& unit, const MicroBatch& batch, Tensors& values, Tape* tape, KeyValueCache* cache) const
{
    for (const Operation& operation : unit.operations) {
        const Call call{m_ops, m_network, m_parameters, batch, cache, operation};
        Applied applied =
            std::visit([&](const auto& kind) { return perform(kind, copyValues(values, operation.inputs), call); },
                       operation.kind);
        if (tape && m_network.values[operation.outputs[0]].needsGradient)
            tape->record(operation, std::move(applied.backward));
        putValues(values, operation.outputs, std::move(applied.outputs));
        for (const ValueId value : operation.released)
            values[value].reset();
    }
}

Tensors Stage::forward(const MicroBatch& batch, Tensors input, Record* record, KeyValueCache* cache) const
{
    return forwardUnits(m_begin, m_end, batch, std::move(input), record, cache);
}

Tensor Stage::forwardBody(const MicroBatch& batch, Tensors input) const
{
    return forwardUnits(m_begin, m_end - 1, batch, std::move(input), nullptr, nullptr).at(0);
}

Tensor Stage::forwardHead(const MicroBatch& batch, const Tensor& body) const
{
    return forwardUnits(m_end - 1, m_end, batch, {body}, nullptr, nullptr).at(0);
}

Tensors Stage::forwardUnits(std::int64_t begin, std::int64_t end, const MicroBatch& batch, Tensors input,
                            Record* record, KeyValueCache* cache) const
{
    Tensors values(m_network.values.size());
    putValues(values, m_network.stateBefore(begin), std::move(input));
    for (std::int64_t index = begin; index < end; ++index) {
        const Unit& unit = m_network.units[index];
        Tape* tape = record ? &record->units.emplace_back().tape : nullptr;
        if (const bool isLayer = index > 0 && index <= m_network.layers(); record && record->checkpoints && isLayer) {
            record->units.back().checkpoint = copyValues(values, unit.inputs);
            tape = nullptr;
        }
        run(unit, batch, values, tape, cache);
    }
    return takeValues(values, m_network.stateBefore(end));
}

Tensors Stage::backward(const MicroBatch& batch, Record& record, Tensors gradient, const UnitObserver& finished) const
{
    Tensors gradients(m_network.values.size());
    putValues(gradients, outputs(), std::move(gradient));
    for (std::int64_t index = m_end - 1; index >= m_begin; --index) {
        auto& [tape, checkpoint] = record.units.back();
        if (!checkpoint.empty()) {
            Tensors values(m_network.values.size());
            putValues(values, m_network.units[index].inputs, std::move(checkpoint));
            run(m_network.units[index], batch, values, &tape, nullptr);
        }
        tape.rewind(gradients);
        record.units.pop_back();
        if (finished)
            finished(index);
    }
    return takeValues(gradients, inputs());
}

} // namespace truestep
