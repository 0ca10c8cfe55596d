#include "trainer/passes.h"

#include <ATen/ops/empty.h>

namespace truestep {

Passes::Passes(const TaskModel& model, const Group& group, bool checkpoints)
    : m_model(model), m_group(group), m_checkpoints(checkpoints), m_stage(model.parameters().share().stage),
      m_stages(model.parameters().share().lastStage() + 1)
{
}

bool Passes::forward(const Work& work) const
{
    for (std::int64_t index = 0; index < work.microBatches; ++index) {
        if (cutShort(work))
            return false;
        const MicroBatch batch = work.begin(index);
        const Stream output = m_model.body().forward(batch, receive(batch, m_stage - 1), nullptr);
        send(output, m_stage + 1);
        if (isLast())
            m_model.head().run(output.normed, batch, {}, work.observer);
    }
    return !work.stopRequested();
}

// One forward, one backward: a stage runs as many micro-batches ahead as there are stages after it, which keeps all
// of them busy with the fewest tapes held. Where a gradient and an output cross, both sides pass the gradient first.
bool Passes::train(const Work& work, double gradientScale, const Transformer::UnitObserver& finished) const
{
    const std::int64_t ahead = m_stages - 1 - m_stage;
    std::deque<InFlight> flights;
    for (std::int64_t turn = 0; turn < work.microBatches + ahead; ++turn) {
        if (cutShort(work))
            return false;
        const bool goesForward = turn < work.microBatches;
        const bool goesBack = turn >= ahead;
        Stream output;
        if (goesForward) {
            InFlight& flight = flights.emplace_back(InFlight{work.begin(turn), {.checkpoints = m_checkpoints}});
            output = m_model.body().forward(flight.batch, receive(flight.batch, m_stage - 1), &flight.tape);
        }
        Stream gradient = goesBack ? receive(flights.front().batch, m_stage + 1) : Stream();
        if (goesForward)
            send(output, m_stage + 1);
        if (!goesBack)
            continue;

        auto& [batch, tape] = flights.front();
        if (isLast())
            gradient.normed = m_model.head().run(output.normed, batch, gradientScale, work.observer);
        const bool last = turn == work.microBatches + ahead - 1;
        send(m_model.body().backward(batch, tape, gradient, last ? finished : nullptr), m_stage - 1);
        flights.pop_front();
    }
    return !work.stopRequested();
}

void Passes::send(const Stream& stream, int stage) const
{
    if (stage < 0 || stage == m_stages)
        return;
    m_group.send(stream.residual, stage);
    m_group.send(stream.normed, stage);
}

Stream Passes::receive(const MicroBatch& batch, int stage) const
{
    if (stage < 0 || stage == m_stages)
        return {};
    const Parameters& parameters = m_model.parameters();
    const std::array shape{batch.tokens.size(0), m_model.spec().hidden};
    Stream stream{at::empty(shape, parameters.wide()),
                  at::empty(shape, parameters.wide().dtype(parameters.narrowType()))};
    m_group.receive(stream.residual, stage);
    m_group.receive(stream.normed, stage);
    return stream;
}

} // namespace truestep
