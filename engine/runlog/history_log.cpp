#include "runlog/history_log.h"

#include "tasks/metric_catalog.h"

#include <algorithm>

namespace truestep {

RunHistory HistoryLog::all(RunId id) const
{
    RunHistory history;
    m_database.snapshot([&] {
        history = {.metrics = metrics(id), .events = events(id)};
        visitSteps(id, -1, [&](const StepRecord& step) { history.steps.push_back(step); });
    });
    return history;
}

void HistoryLog::visitSteps(RunId id, std::int64_t afterStep, const std::function<void(const StepRecord&)>& visit) const
{
    auto steps =
        m_database
            .prepare("SELECT step, epoch, ifnull(micro_batches, ?3), ifnull(examples, ?3), ifnull(tokens, ?3), "
                     "ifnull(targets, ?3), loss, learning_rate, grad_norm, wall_time, status, seconds "
                     "FROM step_rows WHERE run_id = ?1 AND step > ?2 ORDER BY step")
            .with(id, afterStep, StepRecord::unknown);
    for (StepRecord s; steps.read(s.step, s.epoch, s.microBatches, s.examples, s.tokens, s.targets, s.loss,
                                  s.learningRate, s.gradNorm, s.wallTime, s.status, s.seconds);)
        visit(s);
}

std::vector<MetricRecord> HistoryLog::metrics(RunId id, const std::map<std::string, std::int64_t>& known) const
{
    std::vector<MetricRecord> records;
    auto names = m_database.prepare("SELECT name FROM latest_rows WHERE run_id = ? ORDER BY name").with(id);
    auto values = m_database.prepare("SELECT step, value FROM metric_rows WHERE run_id = ? AND name = ? AND step > ?");
    for (MetricRecord metric; names.read(metric.name);) {
        values.with(id, metric.name, known.contains(metric.name) ? known.at(metric.name) : -1);
        while (values.read(metric.step, metric.value))
            records.push_back(metric);
    }
    std::ranges::sort(records, {}, [](const MetricRecord& each) { return std::tie(each.step, each.name); });
    return records;
}

std::vector<RunEvent> HistoryLog::events(RunId id, std::int64_t skipped) const
{
    std::vector<RunEvent> records;
    auto query =
        m_database
            .prepare(
                "SELECT step, wall_time, kind, text FROM events WHERE run_id = ? ORDER BY wall_time LIMIT -1 OFFSET ?")
            .with(id, skipped);
    for (RunEvent event; query.read(event.step, event.wallTime, event.kind, event.message.source);)
        records.push_back(event);
    return records;
}

std::vector<DeviceUse> HistoryLog::devices(RunId id, std::int64_t skipped) const
{
    std::vector<DeviceUse> records;
    auto query = m_database.prepare("SELECT * FROM device_rows WHERE run_id = ? ORDER BY rowid LIMIT -1 OFFSET ?")
                     .with(id, skipped);
    for (DeviceUse u; query.read(id, u.step, u.rank, u.load, u.memoryBytes, u.tokensPerSecond, u.passes, u.exchange,
                                 u.update, u.evaluation, u.saving);)
        records.push_back(u);
    return records;
}

void HistoryLog::append(RunId id, const RunHistory& history) const
{
    m_database.write([&] {
        m_database.insert("step_rows", history.steps, [&](const StepRecord& s) {
            const auto count = [](std::int64_t value) {
                return value == StepRecord::unknown ? std::nullopt : std::optional(value);
            };
            return std::tuple(id, s.step, s.epoch, count(s.microBatches), count(s.examples), count(s.tokens),
                              count(s.targets), s.loss, s.learningRate, s.gradNorm, s.wallTime,
                              std::string_view(s.status), s.seconds);
        });
        // A name at a time, as the table is ordered.
        std::map<std::string_view, std::vector<const MetricRecord*>> byName;
        for (const MetricRecord& metric : history.metrics)
            byName[metric.name].push_back(&metric);
        for (const auto& [name, metrics] : byName) {
            m_database.insert("metric_rows", metrics, [&](const MetricRecord* metric) {
                return std::tuple(id, metric->step, std::string_view(metric->name), metric->value);
            });
            m_database.run("INSERT OR REPLACE INTO latest_rows SELECT run_id, name, max(step), value FROM metric_rows "
                           "WHERE run_id = ? AND name = ?",
                           id, name);
        }
        m_database.insert("event_rows", history.events, [&](const RunEvent& event) {
            return std::tuple(id, event.step, event.wallTime, event.kind, event.message.text());
        });
        m_database.insert("device_rows", history.devices, [&](const DeviceUse& u) {
            return std::tuple(id, u.step, u.rank, u.load, u.memoryBytes, u.tokensPerSecond, u.passes, u.exchange,
                              u.update, u.evaluation, u.saving);
        });
        m_database.run("UPDATE run_rows SET version = version + 1 WHERE id = ?", id);
    });
}

void HistoryLog::findLatestMetrics(RunId id) const
{
    m_database.run("DELETE FROM latest_rows WHERE run_id = ?", id);
    m_database.run(
        "INSERT INTO latest_rows SELECT run_id, name, max(step), value FROM metric_rows WHERE run_id = ? GROUP BY name",
        id);
}

void HistoryLog::rewind(RunId id, std::int64_t step, bool evaluated) const
{
    m_database.write([&] {
        m_database.run("DELETE FROM step_rows WHERE run_id = ? AND step > ?", id, step);
        m_database.run("DELETE FROM block_rows WHERE run_id = ? AND last_step > ?", id, step);
        m_database.run("DELETE FROM device_rows WHERE run_id = ? AND step > ?", id, step);
        m_database.run("DELETE FROM metric_rows WHERE run_id = ? AND step > ?", id, evaluated ? step : step - 1);
        m_database.run("DELETE FROM event_rows WHERE run_id = ? AND step > ? AND kind IN (?, ?)", id, step,
                       event_kind::nonFinite, event_kind::checkpoint);
        m_database.run("UPDATE run_rows SET rewinds = rewinds + 1, model_dir = NULL, model_step = NULL WHERE id = ?",
                       id);
        findLatestMetrics(id);
    });
}

std::int64_t HistoryLog::countSteps(RunId id) const
{
    return m_database.number("SELECT count(*) FROM step_rows WHERE run_id = ?", id);
}

void HistoryLog::forgetBlocks(RunId id) const
{
    m_database.run("DELETE FROM block_rows WHERE run_id = ?", id);
    m_database.run("UPDATE run_rows SET rewinds = rewinds + 1 WHERE id = ?", id);
}

void HistoryLog::inherit(RunId id, RunId parent, std::int64_t step, bool evaluated) const
{
    m_database.write([&] {
        m_database.run(
            "INSERT OR IGNORE INTO step_rows SELECT ?, step, epoch, micro_batches, examples, tokens, targets, "
            "loss, learning_rate, grad_norm, wall_time, status, seconds FROM step_rows "
            "WHERE run_id = ? AND step <= ?",
            id, parent, step);
        // The best evaluation is looked for anew, since the parent keeps the weights of its own.
        m_database.run("INSERT OR IGNORE INTO metric_rows SELECT ?, step, name, value FROM metric_rows "
                       "WHERE run_id = ? AND step <= ? AND name != ?",
                       id, parent, evaluated ? step : step - 1, bestStepMetric);
        m_database.run("UPDATE run_rows SET rewinds = rewinds + 1 WHERE id = ?", id);
        findLatestMetrics(id);
    });
}

} // namespace truestep
