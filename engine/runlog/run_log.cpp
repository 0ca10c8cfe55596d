#include "runlog/run_log.h"

#include "core/job.h"
#include "runlog/schema.h"

#include <nlohmann/json.hpp>

namespace truestep {
namespace {

constexpr std::array<std::pair<const char*, std::int64_t RunFacts::*>, 8> factKeys{
    {{"train_examples", &RunFacts::trainExamples},
     {"eval_examples", &RunFacts::evalExamples},
     {"classes", &RunFacts::classes},
     {"skipped_rows", &RunFacts::skippedRows},
     {"truncated_rows", &RunFacts::truncatedRows},
     {"dropped_rows", &RunFacts::droppedRows},
     {"token_budget", &RunFacts::tokenBudget},
     {"processes", &RunFacts::processes}}};

std::string selectRuns(const std::string& rest)
{
    return R"sql(
        SELECT id, state, created_at, settings, facts, total_steps, model_dir, error,
       (SELECT rewinds FROM run_rows r WHERE r.id = runs.id),
            (SELECT max(step) FROM step_rows WHERE run_id = id),
            (SELECT loss FROM step_rows WHERE run_id = id ORDER BY step DESC LIMIT 1),
            (SELECT value FROM metric_rows m WHERE run_id = id AND m.name = 'eval/loss' ORDER BY step DESC LIMIT 1),
            (SELECT value FROM metric_rows m WHERE run_id = id AND m.name = 'eval/accuracy' ORDER BY step DESC LIMIT 1)
        FROM runs )sql" +
           rest;
}

Error noSuchRun(const std::string& idOrName)
{
    return badInput(Message::tr("There is no run \"%1\". \"truestep runs\" lists them.").arg(idOrName));
}

} // namespace

Error nameInUse(const std::string& name)
{
    return badInput(Message::tr("A run named \"%1\" exists. Choose another name.").arg(name), "name");
}

Json factsToJson(const RunFacts& facts)
{
    Json json;
    for (const auto& [key, field] : factKeys)
        json[key] = facts.*field;
    return json;
}

void RunHistory::add(const Event& event)
{
    if (const auto* step = std::get_if<StepRecord>(&event))
        steps.push_back(*step);
    else if (const auto* metric = std::get_if<MetricRecord>(&event))
        metrics.push_back(*metric);
    else if (const auto* other = std::get_if<RunEvent>(&event))
        events.push_back(*other);
}

RunLog::RunLog(Home home) : m_home(std::move(home)), m_database(openRunLog(m_home)) {}

std::vector<RunRecord> RunLog::select(Statement query) const
{
    std::vector<RunRecord> records;
    RunRecord run;
    std::string settings;
    std::string facts;
    while (query.read(run.id, run.state, run.createdAt, settings, facts, run.totalSteps, run.modelDir, run.error,
                      run.rewinds, run.lastStep, run.loss, run.evalLoss, run.evalAccuracy)) {
        run.settings = settingsFromJson(Json::parse(settings));
        const Json known = Json::parse(facts);
        for (const auto& [key, field] : factKeys)
            run.facts.*field = known.value(key, std::int64_t{0});
        records.push_back(run);
    }
    return records;
}

std::vector<RunRecord> RunLog::runs() const
{
    return select(m_database.prepare(selectRuns("ORDER BY id DESC")));
}

bool RunLog::has(RunId id) const
{
    return m_database.number("SELECT count(*) FROM run_rows WHERE id = ?", id) > 0;
}

RunRecord RunLog::run(RunId id) const
{
    return find(std::to_string(id));
}

RunRecord RunLog::find(const std::string& idOrName) const
{
    const bool isId = idOrName.find_first_not_of("0123456789") == std::string::npos;
    const auto found = select(m_database.prepare(selectRuns(isId ? "WHERE id = ?" : "WHERE name = ?")).with(idOrName));
    if (found.empty())
        throw noSuchRun(idOrName);
    return found[0];
}

RunHistory RunLog::history(RunId id, std::int64_t afterStep, std::int64_t afterMetricStep,
                           std::int64_t eventsKnown) const
{
    RunHistory history;
    m_database.snapshot([&] {
        auto steps =
            m_database.prepare("SELECT * FROM steps WHERE run_id = ? AND step > ? ORDER BY step").with(id, afterStep);
        RunId run = 0;
        for (StepRecord s; steps.read(run, s.step, s.epoch, s.microBatches, s.examples, s.tokens, s.targets, s.loss,
                                      s.learningRate, s.gradNorm, s.wallTime, s.status, s.seconds);)
            history.steps.push_back(s);
        auto metrics =
            m_database
                .prepare("SELECT step, name, value FROM metrics WHERE run_id = ? AND step > ? ORDER BY step, name")
                .with(id, afterMetricStep);
        for (MetricRecord metric; metrics.read(metric.step, metric.name, metric.value);)
            history.metrics.push_back(metric);

        auto events = m_database
                          .prepare("SELECT step, wall_time, kind, text FROM events WHERE run_id = ? ORDER BY wall_time "
                                   "LIMIT -1 OFFSET ?")
                          .with(id, eventsKnown);
        for (RunEvent event; events.read(event.step, event.wallTime, event.kind, event.message.source);)
            history.events.push_back(event);
    });
    return history;
}

std::int64_t RunLog::revision() const
{
    return m_database.number("PRAGMA data_version");
}

bool RunLog::nameTaken(const std::string& name) const
{
    return m_database.number("SELECT count(*) FROM run_rows WHERE name = ?", name) > 0;
}

void RunLog::requireFreeName(const std::string& name) const
{
    if (nameTaken(name))
        throw nameInUse(name);
}

RunLog::NewRun RunLog::create(RunSettings settings) const
{
    std::optional<NewRun> created;
    m_database.write([&] {
        if (settings.name.empty()) {
            const std::string stem =
                fs::path(settings.model).filename().string() + "-" + fs::path(settings.trainFile).stem().string();
            settings.name = stem;
            for (int number = 2; nameTaken(settings.name); ++number)
                settings.name = stem + "-" + std::to_string(number);
        }
        requireFreeName(settings.name);
        // A folder left by a log that was deleted may hold somebody's model.
        RunId id = m_database.number("SELECT seq FROM sqlite_sequence WHERE name = 'run_rows'") + 1;
        while (fs::exists(m_home.runFolder(id)))
            ++id;
        m_database.run("INSERT INTO run_rows (id, name, state, task, model, settings) VALUES (?, ?, ?, ?, ?, ?)", id,
                       settings.name, run_state::queued, settings.task, settings.model,
                       jsonText(settingsToJson(settings)));
        created = NewRun{id, m_home.lockRun(id)};
    });
    return std::move(created).value();
}

std::vector<RunId> RunLog::idsWhere(const std::string& condition) const
{
    std::vector<RunId> ids;
    auto query = m_database.prepare("SELECT id FROM run_rows WHERE " + condition + " ORDER BY id");
    for (RunId id = 0; query.read(id);)
        ids.push_back(id);
    return ids;
}

std::vector<RunId> RunLog::queued() const
{
    return idsWhere("state = 'queued'");
}

void RunLog::setState(RunId id, const char* state) const
{
    m_database.run("UPDATE run_rows SET state = ? WHERE id = ?", state, id);
}

void RunLog::setPrepared(RunId id, const RunSettings& resolved, const RunFacts& facts, std::int64_t totalSteps) const
{
    m_database.run("UPDATE run_rows SET settings = ?, facts = ?, total_steps = ? WHERE id = ?",
                   jsonText(settingsToJson(resolved)), jsonText(factsToJson(facts)), totalSteps, id);
}

void RunLog::append(RunId id, const RunHistory& history) const
{
    m_database.write([&] {
        auto steps =
            m_database.prepare("INSERT OR IGNORE INTO step_rows VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
        for (const StepRecord& s : history.steps)
            steps
                .with(id, s.step, s.epoch, s.microBatches, s.examples, s.tokens, s.targets, s.loss, s.learningRate,
                      s.gradNorm, s.wallTime, s.status, s.seconds)
                .next();
        auto metrics = m_database.prepare("INSERT OR IGNORE INTO metric_rows VALUES (?, ?, ?, ?)");
        for (const MetricRecord& metric : history.metrics)
            metrics.with(id, metric.step, metric.name, metric.value).next();
        for (const RunEvent& event : history.events)
            m_database.run("INSERT OR IGNORE INTO event_rows VALUES (?, ?, ?, ?, ?)", id, event.step, event.wallTime,
                           event.kind, event.message.text());
    });
}

void RunLog::rewind(RunId id, std::int64_t step, bool evaluated) const
{
    m_database.write([&] {
        m_database.run("DELETE FROM step_rows WHERE run_id = ? AND step > ?", id, step);
        m_database.run("DELETE FROM metric_rows WHERE run_id = ? AND step > ?", id, evaluated ? step : step - 1);
        m_database.run("DELETE FROM event_rows WHERE run_id = ? AND step > ? AND kind IN (?, ?)", id, step,
                       event_kind::nonFinite, event_kind::checkpoint);
        m_database.run("UPDATE run_rows SET rewinds = rewinds + 1, model_dir = NULL WHERE id = ?", id);
    });
}

void RunLog::sync() const
{
    // A commit in this mode syncs the whole write-ahead log, and waits for no reader.
    const std::int64_t usual = m_database.number("PRAGMA synchronous");
    m_database.script("PRAGMA synchronous = FULL");
    m_database.write([&] {
        m_database.script("PRAGMA user_version = " + std::to_string(m_database.number("PRAGMA user_version")));
    });
    m_database.script("PRAGMA synchronous = " + std::to_string(usual));
}

void RunLog::requeue(RunId id) const
{
    m_database.write([&] {
        m_database.run("UPDATE run_rows SET state = 'queued', error = NULL WHERE id = ?", id);
        m_database.run("DELETE FROM request_rows WHERE run_id = ?", id);
    });
}

void RunLog::remove(RunId id) const
{
    m_database.run("DELETE FROM run_rows WHERE id = ?", id);
}

void RunLog::finish(RunId id, const std::string& state, const std::string& error) const
{
    const fs::path model = m_home.runFolder(id) / Job::modelFolderName;
    m_database.write([&] {
        m_database.run("UPDATE run_rows SET state = ?, error = nullif(?, ''), model_dir = nullif(?, '') "
                       "WHERE id = ? AND state IN ('queued', 'preparing', 'running')",
                       state, error, fs::exists(model) ? model.lexically_relative(m_home.root).string() : "", id);
        m_database.run("DELETE FROM request_rows WHERE run_id = ?", id);
    });
}

void RunLog::requestEnd(RunId id, const std::string& state) const
{
    m_database.write([&] {
        m_database.run("INSERT OR REPLACE INTO request_rows SELECT id, ? FROM run_rows WHERE id = ? AND state IN "
                       "('queued', 'preparing', 'running')",
                       state == run_state::paused ? "pause" : "stop", id);
        m_database.run("UPDATE run_rows SET state = ? WHERE id = ? AND state = 'queued'", state, id);
    });
}

std::string RunLog::requestedEnd(RunId id) const
{
    std::string action;
    m_database.prepare("SELECT action FROM request_rows WHERE run_id = ?").with(id).read(action);
    return action.empty() ? "" : action == "pause" ? run_state::paused : run_state::stopped;
}

bool RunLog::noticeInterrupted() const
{
    bool found = false;
    for (const RunId id : idsWhere("state IN ('preparing', 'running')")) {
        if (const FileLock lock = m_home.lockRun(id); lock.held()) {
            finish(id, run_state::interrupted);
            found = true;
        }
    }
    return found;
}

} // namespace truestep
