// Results are gathered by summing a table with a row for each target. Every rank can count any example's targets, so
// shares of any size, also none, need no exchange of sizes.
#include "trainer/evaluation/evaluator.h"

#include "tasks/metric_catalog.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/tensor.h>
#include <ATen/ops/zeros.h>
#include <nlohmann/json.hpp>

namespace truestep {

Evaluator::Evaluator(const Job& job, const Dataset& data, const TaskModel& model, const Passes& passes,
                     const Group& group, const WorkerHooks& hooks)
    : m_job(job), m_data(data), m_model(model), m_passes(passes), m_group(group), m_hooks(hooks),
      m_sampler(job.settings, model.spec())
{
    // A rank with no examples must know the widths too, so they come from one made-up target.
    const Objective objective = model.objective();
    const std::int64_t classes = std::max<std::int64_t>(std::ssize(data.cache->facts().labelNames), 1);
    const Sample sample{
        .tokens = {0}, .targets = {0}, .labels = std::vector<double>(objective == Objective::Classes ? classes : 1)};
    const Tensor labels = model.batch({&sample, 1}).labels;
    const Tensor logits =
        at::zeros({1, predictsTokens(objective) ? model.spec().vocabulary : classes}, model.parameters().wide());
    for (const Tensor& columns : reduce({logits, logits.select(1, 0), labels, labels}, makeMetrics()))
        m_width += m_widths.emplace_back(columns.size(1));

    for (Window window; window.end() < data.size(); m_microBatches += std::ssize(window.microBatches))
        window = windowAt(window.end());
}

std::optional<std::vector<MetricRecord>> Evaluator::run(std::int64_t step) const
{
    const Metrics metrics = makeMetrics();
    std::optional<StagedFile> predictions;
    if (m_group.leads())
        predictions.emplace(m_job.outputFolder / Job::predictionsFileName);
    PassBegun progress{.evaluating = true, .step = step, .microBatches = m_microBatches};
    for (Window window; window.end() < m_data.size();) {
        window = windowAt(window.end());
        const auto table = gather(window, metrics, progress);
        if (!table)
            return {};
        if (predictions)
            absorb(window, *table, metrics, *predictions);
    }
    std::vector<MetricRecord> records;
    if (!predictions)
        return records;
    predictions->commit();
    for (const auto& [name, metric] : metrics)
        records.push_back({step, name, metric->value()});
    records.push_back({step, "eval/examples", static_cast<double>(m_data.size())});
    return records;
}

Evaluator::Metrics Evaluator::makeMetrics() const
{
    Metrics metrics;
    for (const MetricInfo& info : metricCatalog()) {
        if (!info.fits(m_model.objective()))
            continue;
        if (auto metric = makeMetric(info.name, m_model.objective(), m_data.cache->facts().labelNames))
            metrics.emplace_back(info.logName(), std::move(metric));
    }
    return metrics;
}

std::vector<Tensor> Evaluator::reduce(const Outputs& outputs, const Metrics& metrics) const
{
    std::vector<Tensor> columns{outputs.losses, outputs.predictions};
    for (const auto& [name, metric] : metrics)
        columns.push_back(metric->reduce(outputs));
    if (m_model.objective() == Objective::Class)
        columns.push_back(m_model.loss().probabilities(outputs.logits));
    for (Tensor& each : columns)
        each = each.to(at::kDouble).reshape({each.size(0), -1});
    return columns;
}

Evaluator::Window Evaluator::windowAt(std::int64_t first) const
{
    // Enough for every rank to fill many micro-batches.
    const Placement placement = m_job.placement();
    const std::int64_t mostTokens = 16 * placement.tokenBudget * placement.ranks();
    const std::int64_t fewestExamples = placement.microBatchSize.value_or(1) * placement.ranks();
    constexpr std::int64_t mostCells = 1 << 22;

    Window window{.first = first};
    ExampleList withTargets;
    for (std::int64_t tokens = 0; window.end() < m_data.size();) {
        if ((tokens >= mostTokens || window.starts.back() * m_width >= mostCells) &&
            std::ssize(window.samples) >= fewestExamples)
            break;
        const Sample& sample = window.samples.emplace_back(m_sampler(m_data, window.end(), {}));
        window.starts.push_back(window.starts.back() + std::ssize(sample.targets));
        tokens += std::ssize(sample.tokens);
        if (!sample.targets.empty())
            withTargets.push_back(window.end() - 1);
    }
    window.microBatches = placement.split(m_data, withTargets)[m_model.parameters().share().shard];
    return window;
}

std::optional<Tensor> Evaluator::gather(const Window& window, const Metrics& metrics, PassBegun& progress) const
{
    // A rank fills in its own targets' rows and leaves the others at zero, so the sum gathers each one once. The
    // last row holds the vote on stopping.
    const Tensor table = at::zeros({window.starts.back() + 1, m_width}, m_model.parameters().wide().dtype(at::kDouble));
    Tensor rowsToFill;
    const auto begin = [&](std::int64_t index) {
        std::vector<Sample> samples;
        std::vector<std::int64_t> rows;
        for (const std::int64_t example : window.microBatches[index]) {
            const std::int64_t at = example - window.first;
            samples.push_back(window.samples[at]);
            for (std::int64_t row = window.starts[at]; row < window.starts[at + 1]; ++row)
                rows.push_back(row);
        }
        m_hooks.report(progress = following(progress, samples));
        rowsToFill = upload(at::tensor(rows), table.device());
        return m_model.batch(samples);
    };
    const auto observe = [&](const Outputs& outputs) {
        const std::int64_t count = outputs.losses.size(0);
        table.index_copy_(0, rowsToFill.slice(0, 0, count), at::cat(reduce(outputs, metrics), 1));
        rowsToFill = rowsToFill.slice(0, count);
    };
    table[-1].fill_(!m_passes.forward({std::ssize(window.microBatches), begin, observe, m_hooks.stopRequested}));
    m_group.sum(table);
    return table[-1][0].item().toDouble() == 0 ? std::optional(table.cpu()) : std::nullopt;
}

void Evaluator::absorb(const Window& window, const Tensor& table, const Metrics& metrics, StagedFile& predictions) const
{
    const auto asJson = [&](std::span<const double> labels) {
        return labelsAsJson(m_model.objective(), m_data.cache->facts().labelNames, labels);
    };
    for (std::int64_t at = 0; at < std::ssize(window.samples); ++at) {
        const Sample& sample = window.samples[at];
        Json row{{"line", m_data[window.first + at].line}, {"targets", sample.targets.size()}, {"loss", nullptr}};
        if (const std::int32_t sheetRow = m_data[window.first + at].sheetRow; sheetRow > 0)
            row["row"] = sheetRow;
        if (const std::int32_t part = m_data[window.first + at].part; part > 0)
            row["part"] = part;
        if (const DataFacts& facts = m_data.cache->facts(); !facts.fileStarts.empty())
            row["file"] = facts.fileOf(sample.row) + 1;
        if (!sample.targets.empty()) {
            const auto columns = table.slice(0, window.starts[at], window.starts[at + 1]).split_with_sizes(m_widths, 1);
            const Tensor predicted = columns[1].contiguous();
            row["loss"] = columns[0].mean().item().toDouble();
            row["label"] = asJson(sample.labels);
            row["prediction"] = asJson({predicted.const_data_ptr<double>(), sample.labels.size()});
            if (m_model.objective() == Objective::Class)
                row["probability"] = columns.back().item().toDouble();
            for (size_t i = 0; i < metrics.size(); ++i)
                metrics[i].second->add(columns[2 + i]);
        }
        for (const auto& [name, metric] : metrics) {
            if (m_data.endsRow(window.first + at))
                metric->endRow();
        }
        predictions.write(jsonText(row) + "\n");
    }
}

} // namespace truestep
