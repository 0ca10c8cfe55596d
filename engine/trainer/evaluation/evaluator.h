#pragma once

#include "trainer/evaluation/metric.h"
#include "trainer/hooks.h"
#include "trainer/passes.h"

namespace truestep {

/// Measures the model on each evaluation example once. It takes them a window at a time, so that memory does not
/// grow with their number.
class Evaluator {
public:
    Evaluator(const Job& job, const Dataset& data, const TaskModel& model, const Passes& passes, const Group& group,
              const WorkerHooks& hooks);

    /// Every rank calls it. Rank 0 writes the predictions file and gets the metrics; the others get none. Nothing
    /// at all if a stop cut it short.
    std::optional<std::vector<MetricRecord>> run(std::int64_t step) const;

private:
    using Metrics = std::vector<std::pair<std::string, std::unique_ptr<Metric>>>;

    /// Consecutive examples.
    struct Window {
        std::int64_t first = 0;
        std::vector<Sample> samples;
        /// Where each one's targets start among all of theirs, and the end.
        std::vector<std::int64_t> starts{0};
        std::vector<ExampleList> microBatches;

        std::int64_t end() const { return first + std::ssize(samples); }
    };

    Metrics makeMetrics() const;
    /// The loss and the prediction of each target, what each metric keeps of it and, for a text's one class, the
    /// prediction's probability. As fp64 [targets, n] each.
    std::vector<Tensor> reduce(const Outputs& outputs, const Metrics& metrics) const;
    Window windowAt(std::int64_t first) const;
    /// [targets, all widths] on the CPU, the same on every rank.
    std::optional<Tensor> gather(const Window& window, const Metrics& metrics, PassBegun& progress) const;
    void absorb(const Window& window, const Tensor& table, const Metrics& metrics, StagedFile& predictions) const;

    const Job& m_job;
    const Dataset& m_data;
    const TaskModel& m_model;
    const Passes& m_passes;
    const Group& m_group;
    const WorkerHooks& m_hooks;
    Sampler m_sampler;
    /// Of what `reduce` gives.
    std::vector<std::int64_t> m_widths;
    std::int64_t m_width = 0;
    std::int64_t m_microBatches = 0;
};

} // namespace truestep
