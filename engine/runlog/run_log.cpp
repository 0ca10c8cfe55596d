#include "runlog/run_log.h"

#include "core/job.h"
#include "runlog/schema.h"

#include <nlohmann/json.hpp>

namespace truestep {

namespace {

const std::string lastTurn = "(SELECT ifnull(max(turn), 0) + 1 FROM run_rows WHERE state = 'queued')";

} // namespace

class RunLog::RecordReader {
public:
    explicit RecordReader(const Database& database)
        : m_run(database.prepare(R"sql(
              SELECT version, runs.state, runs.created_at, runs.settings, runs.facts, runs.total_steps, runs.model_dir,
                  runs.error, runs.tags, runs.note, turn, rewinds, runs.source,
                  (SELECT max(step) FROM step_rows WHERE run_id = id),
                  (SELECT loss FROM step_rows WHERE run_id = id AND (loss NOTNULL OR status != 'ok')
                   ORDER BY step DESC LIMIT 1)
              FROM runs JOIN run_rows USING (id) WHERE id = ?)sql")),
          m_metrics(database.prepare("SELECT name, value, step FROM latest_rows WHERE run_id = ?"))
    {
    }

    std::optional<RunRecord> operator()(RunId id)
    {
        RunRecord run{.id = id};
        std::string settings;
        std::string facts;
        if (!m_run.with(id).read(run.version, run.state, run.createdAt, settings, facts, run.totalSteps, run.modelDir,
                                 run.error, run.tags, run.note, run.turn, run.rewinds, run.source, run.lastStep,
                                 run.loss))
            return {};
        const Json given = Json::parse(settings);
        run.settings = settingsFromJson(given);
        run.facts = factsFromJson(Json::parse(facts));
        for (auto each = given.begin(); run.imported() && each != given.end(); ++each)
            run.importedKeys.insert(each.key());
        m_metrics.with(id);
        for (MetricRecord metric; m_metrics.read(metric.name, metric.value, metric.step);) {
            run.latestMetrics.emplace(metric.name, metric.value);
            run.lastStep = std::max(run.lastStep, metric.step);
        }
        return run;
    }

private:
    Statement m_run;
    Statement m_metrics;
};

Error nameInUse(const std::string& name)
{
    return badInput(Message::tr("A run named \"%1\" exists. Choose another name.").arg(name), "name");
}

std::string nameOrUsual(const RunSettings& settings)
{
    if (!settings.name.empty())
        return settings.name;
    return fs::path(settings.model).filename().string() + "-" + fs::path(settings.trainFile).stem().string();
}

Json knownSettings(const RunRecord& run)
{
    Json json = Json::object();
    for (const Setting& setting : settingsSchema()) {
        if (run.knows(setting.key))
            json[setting.key] = setting.value(run.settings);
    }
    return json;
}

RunLog::RunLog(Home home) : m_home(std::move(home)), m_database(openRunLog(m_home)) {}

RunList RunLog::runs(const RunList& known) const
{
    RunList runs;
    snapshot([&] {
        RecordReader read(m_database);
        auto versions = m_database.prepare("SELECT id, version FROM run_rows INDEXED BY run_versions ORDER BY id");
        auto same = known.begin();
        for (std::int64_t id = 0, version = 0; versions.read(id, version);) {
            same = std::find_if(same, known.end(), [&](const auto& run) { return run->id >= id; });
            const bool unchanged = same != known.end() && (*same)->id == id && (*same)->version == version;
            runs.push_back(unchanged ? *same : std::make_shared<RunRecord>(read(id).value()));
        }
    });
    return runs;
}

std::optional<std::int64_t> RunLog::versionOf(RunId id) const
{
    std::int64_t version = 0;
    const bool found = m_database.prepare("SELECT version FROM run_rows WHERE id = ?").with(id).read(version);
    return found ? std::optional(version) : std::nullopt;
}

RunRecord RunLog::run(RunId id) const
{
    return find(std::to_string(id));
}

RunRecord RunLog::find(const std::string& idOrName) const
{
    const bool isId = idOrName.find_first_not_of("0123456789") == std::string::npos;
    const RunId id =
        m_database.number(std::string("SELECT id FROM run_rows WHERE ") + (isId ? "id = ?" : "name = ?"), idOrName);
    if (auto run = RecordReader(m_database)(id))
        return *run;
    throw badInput(Message::tr("There is no run \"%1\". \"truestep runs\" lists them.").arg(idOrName));
}

RunCurves RunLog::curves(const RunRecord& run, const CurveOptions& options) const
{
    RunCurves curves(options, std::max(run.totalSteps, run.lastStep));
    snapshot([&] {
        blocks().read(run.id, {}, options.axis, [&](const StepBlock& block) { curves.add(block); });
        curves.add(RunHistory{.metrics = history().metrics(run.id), .events = history().events(run.id)});
    });
    return curves;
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

RunLog::NewRun RunLog::create(RunSettings settings, const std::string& stem) const
{
    std::optional<NewRun> created;
    m_database.write([&] {
        if (settings.name.empty() || !stem.empty()) {
            const std::string start = settings.name = stem.empty() ? nameOrUsual(settings) : stem;
            for (int number = 2; nameTaken(settings.name); ++number)
                settings.name = start + "-" + std::to_string(number);
        }
        requireFreeName(settings.name);
        // A folder left by a log that was deleted may hold somebody's model.
        RunId id = m_database.number("SELECT seq FROM sqlite_sequence WHERE name = 'run_rows'") + 1;
        while (fs::exists(m_home.runFolder(id)))
            ++id;
        m_database.run(
            "INSERT INTO run_rows (id, name, state, task, model, settings, turn) VALUES (?, ?, ?, ?, ?, ?, " +
                lastTurn + ")",
            id, settings.name, run_state::queued, settings.task, settings.model, jsonText(settingsToJson(settings)));
        created = NewRun{id, m_home.lockRun(id)};
    });
    return std::move(created).value();
}

void RunLog::annotate(RunId id, const RunNotes& notes) const
{
    requireUsableName(notes.name);
    m_database.write([&] {
        if (notes.name != run(id).settings.name)
            requireFreeName(notes.name);
        m_database.run(
            "UPDATE run_rows SET name = ?1, settings = json_set(settings, '$.name', ?1), tags = ?2, note = ?3 "
            "WHERE id = ?4",
            notes.name, notes.tags, notes.note, id);
    });
}

std::vector<RunId> RunLog::idsWhere(const std::string& condition) const
{
    std::vector<RunId> ids;
    auto query = m_database.prepare("SELECT id FROM run_rows WHERE " + condition + " ORDER BY turn, id");
    for (RunId id = 0; query.read(id);)
        ids.push_back(id);
    return ids;
}

std::vector<RunId> RunLog::queued() const
{
    return idsWhere("state = 'queued'");
}

void RunLog::swapTurns(RunId first, RunId second) const
{
    m_database.write([&] {
        const std::int64_t sum = m_database.number("SELECT sum(turn) FROM run_rows WHERE id IN (?, ?)", first, second);
        m_database.run("UPDATE run_rows SET turn = ? - turn WHERE id IN (?, ?)", sum, first, second);
    });
}

void RunLog::setState(RunId id, const char* state) const
{
    m_database.run("UPDATE run_rows SET state = ? WHERE id = ?", state, id);
}

void RunLog::setPrepared(RunId id, const RunSettings& resolved, const RunFacts& facts, std::int64_t totalSteps) const
{
    m_database.run(
        "UPDATE run_rows SET settings = json_set(?, '$.name', name), facts = ?, total_steps = ? WHERE id = ?",
        jsonText(settingsToJson(resolved)), jsonText(factsToJson(facts)), totalSteps, id);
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
        m_database.run("UPDATE run_rows SET state = 'queued', error = NULL, turn = " + lastTurn + " WHERE id = ?", id);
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

RunId RunLog::importedFrom(const std::string& source) const
{
    return m_database.number("SELECT id FROM run_rows WHERE source = ?", source);
}

void RunLog::setImported(const RunRecord& run) const
{
    m_database.run("UPDATE run_rows SET source = ?, state = ?, created_at = ?, total_steps = nullif(?, 0), task = '', "
                   "model = ?, settings = json_set(?, '$.name', name) WHERE id = ?",
                   run.source, run.state, run.createdAt, run.totalSteps, run.settings.model,
                   jsonText(knownSettings(run)), run.id);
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
            // Another tool's job may go on, but nobody follows it now.
            finish(id, run(id).imported() ? run_state::stopped : run_state::interrupted);
            found = true;
        }
    }
    return found;
}

} // namespace truestep
