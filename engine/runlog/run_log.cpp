#include "runlog/run_log.h"

#include "contract/journal.h"
#include "runlog/backup.h"
#include "runlog/opening.h"
#include "runlog/restore.h"
#include "runlog/retention.h"
#include "runlog/run_weights.h"

#include <QByteArray>
#include <QDeadlineTimer>
#include <QRandomGenerator>
#include <nlohmann/json.hpp>

namespace truestep {

namespace {

const std::string lastTurn = "(SELECT ifnull(max(turn), 0) + 1 FROM run_rows WHERE state = 'queued')";

/// File names may hold anything.
std::string asName(const std::string& text)
{
    return QByteArray::fromStdString(withoutControlCharacters(text))
        .replace('\n', ' ')
        .replace('\t', ' ')
        .toStdString();
}

} // namespace

class RunLog::RecordReader {
public:
    explicit RecordReader(const RunLog& log)
        : m_log(log), m_run(log.m_database.prepare(R"sql(
              SELECT version, name, state, created_at, settings, facts, total_steps, model_dir, ifnull(model_step, -1),
                  error, tags, note, turn, rewinds, source,
                  (SELECT max(step) FROM step_rows WHERE run_id = id),
                  (SELECT loss FROM step_rows WHERE run_id = id AND (loss NOTNULL OR status != 'ok')
                   ORDER BY step DESC LIMIT 1)
              FROM run_rows WHERE id = ?)sql")),
          m_metrics(log.m_database.prepare("SELECT name, value, step FROM latest_rows WHERE run_id = ?")),
          m_modelMetrics(
              log.m_database.prepare("SELECT name, value FROM metric_rows WHERE run_id = ?1 AND step = ?2 AND name IN "
                                     "(SELECT name FROM latest_rows WHERE run_id = ?1)"))
    {
    }

    std::optional<RunRecord> operator()(RunId id)
    {
        RunRecord run{.id = id};
        std::string name;
        std::string state;
        std::string settings;
        std::string facts;
        if (!m_run.with(id).read(run.version, name, state, run.createdAt, settings, facts, run.totalSteps, run.modelDir,
                                 run.modelStep, run.error, run.tags, run.note, run.turn, run.rewinds, run.source,
                                 run.lastStep, run.loss))
            return {};
        run.state = runStateNames.find(state).value_or(RunState::Interrupted);
        if (!run.modelDir.empty())
            run.modelDir = m_log.m_home.root / run.modelDir;
        if (run.active() && m_log.m_abandoned.contains(id))
            run.state = m_log.m_abandoned.at(id);
        // One run that cannot be read must not hide all the others.
        const auto objectIn = [&](const std::string& text, const char* column) {
            Json json = Json::parse(text, nullptr, false);
            if (json.is_object())
                return json;
            run.unknownSettings.emplace_back(column);
            return Json::object();
        };
        const Json given = objectIn(settings, "settings");
        run.settings = settingsFromJson(given, &run.unknownSettings);
        run.settings.name = name;
        run.facts = factsFromJson(objectIn(facts, "facts"));
        for (auto each = given.begin(); run.imported() && each != given.end(); ++each)
            run.importedKeys.insert(each.key());
        m_metrics.with(id);
        for (MetricRecord metric; m_metrics.read(metric.name, metric.value, metric.step);) {
            run.latestMetrics.emplace(metric.name, metric.value);
            run.lastStep = std::max(run.lastStep, metric.step);
        }
        if (run.modelStep >= 0 && run.modelStep != run.lastStep) {
            m_modelMetrics.with(id, run.modelStep);
            for (MetricRecord metric; m_modelMetrics.read(metric.name, metric.value);)
                run.modelMetrics.emplace(metric.name, metric.value);
        }
        return run;
    }

private:
    const RunLog& m_log;
    Statement m_run;
    Statement m_metrics;
    Statement m_modelMetrics;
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

bool RunLog::reopenIfStale(bool retriesWriting) const
{
    // With the whole home gone there is nothing to restore.
    const bool removed = m_database.hasMoved() && fs::exists(m_home.runs());
    if (!removed && (!retriesWriting || writable()))
        return false;
    m_database = openRunLog(m_home);
    return true;
}

RunList RunLog::runs(const RunList& known, Sizes sizes) const
{
    RunList runs;
    snapshot([&] {
        RecordReader read(*this);
        auto versions = m_database.prepare("SELECT id, version FROM run_rows INDEXED BY run_versions ORDER BY id");
        auto same = known.begin();
        for (std::int64_t id = 0, version = 0; versions.read(id, version);) {
            same = std::find_if(same, known.end(), [&](const auto& run) { return run->id >= id; });
            const bool unchanged = same != known.end() && (*same)->id == id && (*same)->version == version;
            if (unchanged) {
                runs.push_back(*same);
                continue;
            }
            RunRecord run = read(id).value();
            if (sizes == Sizes::Measured)
                run.diskBytes = diskBytesOf(m_home.runFolder(id));
            runs.push_back(std::make_shared<RunRecord>(std::move(run)));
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
    if (auto run = RecordReader(*this)(id))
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
    settings.model = m_home.spelledInHome(settings.model);
    std::optional<NewRun> created;
    m_database.write([&] {
        if (settings.name.empty() || !stem.empty()) {
            const std::string start = settings.name = asName(stem.empty() ? nameOrUsual(settings) : stem);
            for (int number = 2; nameTaken(settings.name); ++number)
                settings.name = start + "-" + std::to_string(number);
        }
        requireFreeName(settings.name);
        const RunId id = freeRunId(m_database, m_home);
        m_database.run(
            "INSERT INTO run_rows (id, name, state, task, model, settings, turn) VALUES (?, ?, ?, ?, ?, ?, " +
                lastTurn + ")",
            id, settings.name, RunState::Queued, settings.task, settings.model, jsonText(settingsToJson(settings)));
        created = NewRun{id, m_home.lockRun(id)};
    });
    return std::move(created).value();
}

void RunLog::annotate(RunId id, const RunNotes& notes) const
{
    m_database.write([&] {
        const RunRecord known = run(id);
        const std::string name = notes.name.value_or(known.settings.name);
        if (name != known.settings.name) {
            requireUsableName(name);
            requireFreeName(name);
        }
        m_database.run(
            "UPDATE run_rows SET name = ?1, settings = json_set(settings, '$.name', ?1), tags = ?2, note = ?3 "
            "WHERE id = ?4",
            name, notes.tags.value_or(known.tags), notes.note.value_or(known.note), id);
    });
}

template <class... Values>
std::vector<RunId> RunLog::idsWhere(const std::string& condition, const Values&... values) const
{
    std::vector<RunId> ids;
    auto query =
        m_database.prepare("SELECT id FROM run_rows WHERE " + condition + " ORDER BY turn, id").with(values...);
    for (RunId id = 0; query.read(id);)
        ids.push_back(id);
    return ids;
}

std::vector<std::string> RunLog::modelFolders() const
{
    std::vector<std::string> folders;
    auto query = m_database.prepare("SELECT DISTINCT model FROM run_rows WHERE model GLOB '/*'");
    for (std::string folder; query.read(folder);)
        folders.push_back(folder);
    return folders;
}

std::vector<RunId> RunLog::runsOfModel(const std::string& model) const
{
    return idsWhere("model = ? AND source ISNULL", model);
}

std::vector<RunId> RunLog::runsMentioning(const std::string& text) const
{
    return idsWhere("instr(settings, ?) > 0", text);
}

std::vector<RunId> RunLog::unstartedBranchesOf(RunId parent) const
{
    return idsWhere("state IN ('queued', 'preparing', 'paused') AND total_steps ISNULL AND json_valid(settings) AND "
                    "settings ->> 'parent' = ?",
                    std::to_string(parent));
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

void RunLog::setState(RunId id, RunState state) const
{
    m_database.run("UPDATE run_rows SET state = ? WHERE id = ?", state, id);
}

void RunLog::setPrepared(RunId id, const RunSettings& resolved, const RunFacts& facts, std::int64_t totalSteps) const
{
    m_database.run(
        "UPDATE run_rows SET settings = json_set(?, '$.name', name), task = ?, facts = ?, total_steps = ? WHERE id = ?",
        jsonText(settingsToJson(resolved)), resolved.task, jsonText(factsToJson(facts)), totalSteps, id);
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

void RunLog::logJournal(RunId id) const
{
    const std::int64_t lastStep = run(id).lastStep;
    const bool hasGaps = history().countSteps(id) < lastStep;
    const std::int64_t logged = hasGaps ? 0 : lastStep;
    RunHistory missing;
    Journal::replay(m_home.runFolder(id), [&](const Event& event) {
        if (const auto* step = std::get_if<StepRecord>(&event); !step || step->step > logged)
            missing.add(event);
    });
    if (missing.empty())
        return;
    m_database.write([&] {
        history().append(id, missing);
        if (hasGaps)
            history().forgetBlocks(id);
    });
}

void RunLog::recordModel(const RunRecord& run) const
{
    const auto model = RunWeights(run, m_home).find(WhichWeights::Model);
    m_database.run("UPDATE run_rows SET model_dir = nullif(?, ''), model_step = nullif(?, -1) WHERE id = ?",
                   model ? model->folder.lexically_relative(m_home.root).string() : "", model ? model->step : -1,
                   run.id);
}

void RunLog::finish(RunId id, RunState state, const std::string& error) const
{
    // Workers that were cut off may have saved weights of steps that the log lacks, and the log may have been restored
    // while they ran. Otherwise it has all that their journal has, which is slow to read.
    const RunRecord logged = run(id);
    const std::int64_t due =
        state == RunState::Finished ? logged.totalSteps : std::max<std::int64_t>(logged.lastStep, 1);
    if (state == RunState::Interrupted || state == RunState::Failed || history().countSteps(id) < due)
        logJournal(id);
    RunRecord ended = run(id);
    if (ended.active())
        ended.state = state;
    // Before the log is written, for which a full disk then has room.
    if (ended.unknownSettings.empty()) {
        try {
            tidyRun(*this, ended);
        } catch (const BusyDatabase&) {
            throw;
        } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the run then only keeps too much.
        }
    }
    m_database.write([&] {
        m_database.run("UPDATE run_rows SET state = ?, error = nullif(?, '') "
                       "WHERE id = ? AND state IN ('queued', 'preparing', 'running')",
                       state, error, id);
        recordModel(ended);
        m_database.run("DELETE FROM request_rows WHERE run_id = ?", id);
    });
}

bool RunLog::backUp(RunId id) const
{
    try {
        const RunRecord record = run(id);
        // A run of 0.3.0, or a restored one, has yet to say which step its model is of.
        if (!record.active() && !record.imported() && record.modelStep < 0)
            recordModel(record);
        const std::int64_t version = fs::exists(m_home.runFolder(id)) ? writeBackup(m_home, id) : run(id).version;
        noteBackup(m_database, m_home, id, version);
        return true;
    } catch (const std::exception&) {
        return false; // It stays due. Nothing that a user asks for should fail for want of a backup.
    }
}

bool RunLog::backUpChanged() const
{
    if (!writable())
        return false;
    std::vector<RunId> due = idsWhere("state NOT IN ('preparing', 'running') AND version IS NOT "
                                      "(SELECT version FROM backup_rows WHERE run_id = id)");
    // The first failure ends it, so one run must not always come first.
    std::ranges::shuffle(due, *QRandomGenerator::global());
    const QDeadlineTimer deadline(200);
    size_t done = 0;
    unlessBusy([&] {
        while (done < due.size() && !deadline.hasExpired() && backUp(due[done]))
            ++done;
    });
    return done > 0;
}

std::vector<RunId> RunLog::importedFrom(const std::string& source) const
{
    std::vector<RunId> ids = idsWhere("source = ?", source);
    std::ranges::sort(ids, std::greater());
    return ids;
}

void RunLog::rememberExport(const std::string& hash) const
{
    if (writable())
        m_database.run("INSERT OR IGNORE INTO export_rows VALUES (?)", hash);
}

bool RunLog::isExport(const std::string& hash) const
{
    return m_database.number("SELECT count(*) FROM export_rows WHERE hash = ?", hash) > 0;
}

void RunLog::setImported(const RunRecord& run) const
{
    m_database.run("UPDATE run_rows SET source = ?, state = ?, created_at = ?, total_steps = nullif(?, 0), task = '', "
                   "model = ?, settings = json_set(?, '$.name', name) WHERE id = ?",
                   run.source, run.state, run.createdAt, run.totalSteps, run.settings.model,
                   jsonText(knownSettings(run)), run.id);
}

void RunLog::requestEnd(RunId id, RunState state) const
{
    m_database.write([&] {
        m_database.run("INSERT OR REPLACE INTO request_rows SELECT id, ? FROM run_rows WHERE id = ? AND state IN "
                       "('queued', 'preparing', 'running')",
                       state == RunState::Paused ? "pause" : "stop", id);
        m_database.run("UPDATE run_rows SET state = ? WHERE id = ? AND state = 'queued'", state, id);
    });
}

std::optional<RunState> RunLog::requestedEnd(RunId id) const
{
    std::string action;
    m_database.prepare("SELECT action FROM request_rows WHERE run_id = ?").with(id).read(action);
    if (action.empty())
        return {};
    return action == "pause" ? RunState::Paused : RunState::Stopped;
}

bool RunLog::noticeInterrupted() const
{
    bool found = false;
    for (const RunId id : idsWhere("state IN ('preparing', 'running')")) {
        try {
            const FileLock lock = m_home.lockRun(id);
            m_abandoned.erase(id);
            const RunRecord record = run(id);
            if (!lock.held() || !record.active())
                continue;
            // Another tool's job may go on, but nobody follows it now.
            const RunState state = record.imported() ? RunState::Stopped : RunState::Interrupted;
            m_abandoned[id] = state;
            if (!writable())
                continue;
            finish(id, state);
            m_abandoned.erase(id);
            found = true;
        } catch (const Error&) {
            continue; // On a full disk, the runs must still be listed and deleted.
        }
    }
    return found;
}

} // namespace truestep
