#include "runlog/restore.h"

#include "contract/checkpoint.h"
#include "contract/job.h"
#include "contract/journal.h"
#include "contract/plan.h"
#include "runlog/backup.h"
#include "runlog/history_log.h"
#include "runlog/origin.h"
#include "tasks/metric_catalog.h"

#include <QScopeGuard>

#include <charconv>

namespace truestep {
namespace {

/// Another run may have taken the name since.
std::string freeName(const Database& log, std::string name, RunId id)
{
    while (log.number("SELECT count(*) FROM main.run_rows WHERE name = ? AND id != ?", name, id) > 0)
        name += "-" + std::to_string(id);
    return name;
}

/// Of the one run in a backup.
struct BackedUpRun {
    RunId id = 0;
    std::int64_t version = 0;
    std::string name;
    /// The same for every copy of one run, and for no other.
    std::string identity;
};

constexpr const char* identityColumn = "ifnull(source, created_at)";

std::optional<BackedUpRun> readBackup(const fs::path& path)
{
    BackedUpRun run;
    const bool found =
        fs::exists(path) && openBackup(path)
                                .prepare(std::string("SELECT id, version, name, ") + identityColumn + " FROM run_rows")
                                .read(run.id, run.version, run.name, run.identity);
    return found ? std::optional(run) : std::nullopt;
}

/// In place of the rows that the log has for it, if any. Its folder may have had another id.
void restoreFromBackup(const Database& log, const fs::path& path, const BackedUpRun& saved, RunId id)
{
    const std::string name = freeName(log, saved.name, id);
    log.run("ATTACH ? AS backup", path.string());
    const auto detach = qScopeGuard([&] { log.script("DETACH backup"); });
    log.write([&] {
        log.script("PRAGMA defer_foreign_keys = ON");
        const bool adopted = saved.id != id || name != saved.name;
        if (adopted)
            log.run("UPDATE backup.run_rows SET id = ?1, name = ?2, settings = json_set(settings, '$.name', ?2), "
                    "model_dir = NULL, model_step = NULL",
                    id, name);
        log.run("DELETE FROM main.run_rows WHERE id = ?", id);
        log.run("INSERT INTO main.run_rows SELECT * FROM backup.run_rows");
        for (const std::string table : historyTables) {
            if (adopted)
                log.run("UPDATE backup." + table + " SET run_id = ?", id);
            log.run(std::string("INSERT INTO main.").append(table).append(" SELECT * FROM backup.") + table);
        }
    });
}

/// As far as its weights tell, so that they are not taken for surplus.
std::vector<MetricRecord> bestStepIn(const fs::path& folder, bool finished)
{
    const std::vector<WeightSet> best = WeightSet::allIn(WeightSet::bestFolderOf(folder));
    const std::vector<Checkpoint> checkpoints = Checkpoint::allOf(folder);
    std::int64_t step = 0;
    if (finished && !best.empty())
        step = best[0].step;
    else if (!finished && !checkpoints.empty())
        step = checkpoints[0].state().value_or(TrainerState()).bestStep;
    return step > 0 ? std::vector{MetricRecord{step, bestStepMetric, static_cast<double>(step)}}
                    : std::vector<MetricRecord>();
}

void restoreFromFolder(const Database& log, const fs::path& folder, RunId id)
{
    RunSettings settings = Job::load(folder / Job::fileName).settings;
    settings.name = freeName(log, settings.name, id);
    const Json examples = readJsonFile(Origin::pathIn(folder)).at("examples");
    const RunFacts facts{.trainExamples = examples.at(0), .evalExamples = examples.at(1)};
    // Only a run that finishes removes its journal. Any other is then found to be interrupted.
    const bool finished = !fs::exists(Journal::pathIn(folder)) && fs::exists(folder / Job::modelFolderName);
    log.write([&] {
        log.run("INSERT INTO run_rows (id, name, state, task, model, settings, facts, total_steps) VALUES (?, ?, ?, ?, "
                "?, ?, ?, ?)",
                id, settings.name, finished ? RunState::Finished : RunState::Running, settings.task, settings.model,
                jsonText(settingsToJson(settings)), jsonText(factsToJson(facts)),
                Plan(settings, facts.trainExamples).totalSteps());
        HistoryLog(log).append(
            id, {.metrics = bestStepIn(folder, finished),
                 .events = {RunEvent::now(0, event_kind::restored,
                                          Message::tr("The run log was lost, and this run had no backup. Its settings "
                                                      "and weights were restored, but not all of its curves."))}});
    });
}

std::vector<RunId> lostRuns(const Database& log, const Home& home)
{
    std::set<RunId> lost;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(home.runs(), absent)) {
        const std::string name = entry.path().filename();
        RunId id = 0;
        std::from_chars(name.data(), name.data() + name.size(), id);
        if (name == std::to_string(id))
            lost.insert(id);
    }
    auto known = log.prepare("SELECT id FROM run_rows");
    for (RunId id = 0; known.read(id);)
        lost.erase(id);
    return {lost.begin(), lost.end()};
}

/// One folder that cannot be read must not keep the other runs out.
void unlessUnreadable(const std::function<void()>& work)
{
    try {
        work();
    } catch (const BusyDatabase&) {
        throw;
    } catch (const std::exception&) {
        return;
    }
}

struct LoggedRun {
    RunId id = 0;
    std::int64_t version = 0;
    std::string identity;
};

void reconcile(const Database& log, const Home& home, const LoggedRun& logged)
{
    const FileLock lock = home.lockRun(logged.id);
    const fs::path path = backupOf(home, logged.id);
    const std::optional<BackedUpRun> saved = lock.held() ? readBackup(path) : std::nullopt;
    if (!saved)
        return;
    if (saved->identity == logged.identity) {
        if (saved->version > logged.version)
            restoreFromBackup(log, path, *saved, logged.id);
        return noteBackup(log, home, logged.id, saved->version);
    }
    fs::rename(home.runFolder(logged.id), home.runFolder(freeRunId(log, home)));
    fs::create_directory(home.runFolder(logged.id));
    log.run("UPDATE run_rows SET model_dir = NULL, model_step = NULL WHERE id = ?", logged.id);
}

} // namespace

RunId freeRunId(const Database& log, const Home& home)
{
    RunId id = log.number("SELECT seq FROM sqlite_sequence WHERE name = 'run_rows'") + 1;
    while (fs::exists(home.runFolder(id)))
        ++id;
    return id;
}

void restoreLostRuns(const Database& log, const Home& home)
{
    for (const RunId id : lostRuns(log, home)) {
        const fs::path path = backupOf(home, id);
        std::optional<BackedUpRun> saved;
        unlessUnreadable([&] {
            if (fs::exists(path) && Database::isWhole(path))
                saved = readBackup(path);
        });
        // If a whole backup cannot be copied now, it waits for the next time.
        unlessUnreadable([&] {
            if (saved)
                restoreFromBackup(log, path, *saved, id);
            else
                restoreFromFolder(log, home.runFolder(id), id);
        });
    }
}

void reconcileWithBackups(const Database& log, const Home& home)
{
    std::vector<LoggedRun> changed;
    auto query = log.prepare(std::string("SELECT id, run_rows.version, ") + identityColumn +
                             ", stamp FROM run_rows LEFT JOIN backup_rows ON run_id = id");
    LoggedRun run;
    for (std::string stamp; query.read(run.id, run.version, run.identity, stamp);) {
        if (const fs::path path = backupOf(home, run.id); stampOf({path}) != stamp && fs::exists(path))
            changed.push_back(run);
    }
    for (const LoggedRun& each : changed)
        unlessUnreadable([&] { reconcile(log, home, each); });
}

} // namespace truestep
