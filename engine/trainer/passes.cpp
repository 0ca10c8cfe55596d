#include "trainer/passes.h"

#include <ATen/ops/empty.h>

#include <deque>

namespace truestep {

Passes::Passes(const TaskModel& model, const Group& group, bool checkpoints)
    : m_model(model), m_group(group), m_checkpoints(checkpoints), m_stage(model.parameters().share().stage),
      m_stages(model.parameters().share().lastStage() + 1), m_before{m_stage - 1, model.stage().inputs()},
      m_after{m_stage + 1, model.stage().outputs()}
{
}

bool Passes::forward(const Work& work) const
{
    for (std::int64_t index = 0; index < work.microBatches; ++index) {
        if (cutShort(work))
            return false;
        const MicroBatch batch = work.begin(index);
        if (isLast() && work.bodyObserver) {
            work.bodyObserver(batch, m_model.stage().forwardBody(batch, receive(batch, m_before, false)));
            continue;
        }
        const Tensors output = m_model.stage().forward(batch, receive(batch, m_before, false), nullptr);
        send(output, m_after, false);
        if (isLast())
            m_model.score(output, batch, {}, work.observer);
    }
    return !work.stopRequested();
}

// One forward, one backward: a stage runs as many micro-batches ahead as there are stages after it, which keeps all
// of them busy with the fewest tapes held. Where a gradient and an output cross, both sides pass the gradient first:
// messages in one order cannot deadlock on NCCL's single stream.
bool Passes::train(const Work& work, double gradientScale, const Stage::UnitObserver& finished) const
{
    const std::int64_t ahead = m_stages - 1 - m_stage;
    std::deque<InFlight> flights;
    for (std::int64_t turn = 0; turn < work.microBatches + ahead; ++turn) {
        if (cutShort(work))
            return false;
        const bool goesForward = turn < work.microBatches;
        const bool goesBack = turn >= ahead;
        Tensors output;
        if (goesForward) {
            InFlight& flight = flights.emplace_back(InFlight{work.begin(turn), {.checkpoints = m_checkpoints}});
            output = m_model.stage().forward(flight.batch, receive(flight.batch, m_before, false), &flight.record);
        }
        Tensors gradient = goesBack ? receive(flights.front().batch, m_after, true) : Tensors();
        if (goesForward)
            send(output, m_after, false);
        if (!goesBack)
            continue;

        auto& [batch, record] = flights.front();
        if (isLast())
            gradient = m_model.score(output, batch, gradientScale, work.observer);
        const bool last = turn == work.microBatches + ahead - 1;
        send(m_model.stage().backward(batch, record, std::move(gradient), last ? finished : nullptr), m_before, true);
        flights.pop_front();
    }
    return !work.stopRequested();
}

std::vector<size_t> Passes::crossing(const Boundary& boundary, bool isGradient) const
{
    std::vector<size_t> places;
    if (boundary.stage < 0 || boundary.stage == m_stages)
        return places;
    for (size_t place = 0; place < boundary.values.size(); ++place) {
        if (!isGradient || m_model.network().values[boundary.values[place]].needsGradient)
            places.push_back(place);
    }
    return places;
}

void Passes::send(const Tensors& state, const Boundary& to, bool isGradient) const
{
    for (const size_t place : crossing(to, isGradient))
        m_group.send(state[place], to.stage);
}

Tensors Passes::receive(const MicroBatch& batch, const Boundary& from, bool isGradient) const
{
    const Parameters& parameters = m_model.parameters();
    Tensors state(from.values.size());
    for (const size_t place : crossing(from, isGradient)) {
        const ValueSpec& value = m_model.network().values[from.values[place]];
        state[place] =
            at::empty({batch.rowCount(value.rows), value.width}, parameters.wide().dtype(parameters.typeOf(value)));
        m_group.receive(state[place], from.stage);
    }
    return state;
}

} // namespace truestep
