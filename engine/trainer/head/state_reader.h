#pragma once

#include "trainer/hooks.h"
#include "trainer/passes.h"

namespace truestep {

/// What the model's body makes of some examples, with a row for each target. On the CPU, and wide.
struct BodyStates {
    /// [targets, hidden]: what the head reads.
    Tensor read;
    /// [targets, hidden]: the mean of each text's tokens. Only on request.
    Tensor means;
    /// As `MicroBatch::labels`.
    Tensor labels;
};

/// Takes examples through the body without dropout, on any placement.
class StateReader {
public:
    struct Request {
        Message activity;
        /// For tasks with one target a text.
        bool withMeans = false;
    };

    static constexpr size_t mostExamples = 8192;

    StateReader(const Job& job, const TaskModel& model, const Passes& passes, const Group& group,
                const WorkerHooks& hooks);

    /// Takes from the front of `examples` as many as one `read` should have, and leaves out those with no target.
    ExampleList takeSome(const Dataset& data, std::span<const std::int64_t>& examples) const;
    /// Every rank calls it, and gets the same. Nothing if a stop cut it short.
    std::optional<BodyStates> read(const Dataset& data, const ExampleList& examples, const Request& request) const;

    const Job& job() const { return m_job; }
    const TaskModel& model() const { return m_model; }
    const Group& group() const { return m_group; }
    const WorkerHooks& hooks() const { return m_hooks; }

private:
    const Job& m_job;
    const TaskModel& m_model;
    const Passes& m_passes;
    const Group& m_group;
    const WorkerHooks& m_hooks;
    Sampler m_sampler;
};

} // namespace truestep
