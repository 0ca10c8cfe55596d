// Workers save weights, and only the engine removes them: it alone knows which runs depend on which.
#include "runlog/retention.h"

#include "contract/checkpoint.h"
#include "contract/job.h"
#include "contract/users_files.h"
#include "runlog/dependents.h"
#include "runlog/run_weights.h"

#include <QDeadlineTimer>
#include <QThread>

#include <sys/stat.h>

namespace truestep {
namespace {

constexpr std::int64_t allCheckpoints = std::numeric_limits<std::int64_t>::max();

std::int64_t checkpointsKeptBySettings(const RunRecord& run)
{
    // The second is there to go on from, should the newest be damaged.
    const std::int64_t limit = run.settings.saveTotalLimit.value_or(run.state == RunState::Finished ? 1 : 2);
    return limit == 0 ? allCheckpoints : limit;
}

/// A checkpoint stays if the model is missing or damaged.
std::int64_t fewestCheckpoints(const RunRecord& run, const Home& home)
{
    const auto last = RunWeights(run, home).find(WhichWeights::Last);
    const bool standsAlone =
        last && !isWithin(last->folder, Checkpoint::folderOf(home.runFolder(run.id))) && !last->damage({});
    return run.state == RunState::Finished && standsAlone ? 0 : 1;
}

void keepUsersFiles(const RunLog& log, RunId id, const WeightSet& set)
{
    if (const auto event = rescueUsersFiles(set, log.home().runFolder(id)); event && log.writable())
        log.history().append(id, {.events = {*event}});
}

/// Which of a run's weights may go.
class Surplus {
public:
    /// The run is `idle` if it has no workers that could be ahead of the log.
    Surplus(const RunLog& log, const RunRecord& run, std::int64_t keptCheckpoints, bool idle)
        : m_log(log), m_id(run.id), m_finished(run.state == RunState::Finished),
          m_weights(run, log.home()), m_bestSteps{m_weights.bestStep()}
    {
        for (std::int64_t newer = 0; const WeightSet& checkpoint : m_weights.checkpoints()) {
            if (newer++ >= keptCheckpoints)
                m_sets.push_back(checkpoint);
            else if (!m_finished) // Going on from there makes its best evaluation the best again.
                m_bestSteps.insert(Checkpoint{checkpoint.folder}.state().value_or(TrainerState()).bestStep);
        }
        // Those from beyond the log's end stay until the run has got that far again.
        for (const WeightSet& set : m_weights.best()) {
            const bool outdated = set.step < m_weights.bestStep() || m_finished;
            if (outdated && !m_bestSteps.contains(set.step))
                m_sets.push_back(set);
        }
        // Workers may replace these at any moment.
        for (const WeightSet& set : idle && !m_finished ? m_weights.published() : std::vector<WeightSet>()) {
            const bool isModel = set.folder.filename() == Job::modelFolderName;
            const bool onlyCopyOfBest = m_bestSteps.contains(set.step) && m_weights.atStep(set.step).size() == 1;
            if (set.step != m_weights.find(isModel ? WhichWeights::Model : WhichWeights::Last).value().step &&
                !onlyCopyOfBest)
                m_sets.push_back(set);
        }
        for (const Dependent& dependent : m_sets.empty() ? std::vector<Dependent>() : dependentsOf(log, run))
            std::erase_if(m_sets, [&](const WeightSet& set) { return dependent.needs(set); });
    }

    /// Of the files that nothing else links to.
    double bytes() const
    {
        std::map<ino_t, nlink_t> links;
        double bytes = 0;
        for (const WeightSet& set : m_sets) {
            for (const auto& entry : fs::recursive_directory_iterator(set.folder)) {
                if (struct stat status{}; ::lstat(entry.path().c_str(), &status) == 0 && S_ISREG(status.st_mode) &&
                                          ++links[status.st_ino] == status.st_nlink)
                    bytes += static_cast<double>(status.st_size);
            }
        }
        return bytes;
    }

    void remove() const
    {
        for (const WeightSet& set : m_sets) {
            // 0.3.0 kept its best weights only in a checkpoint.
            const bool isModel =
                m_finished && std::ranges::count(m_weights.published(), set.step, &WeightSet::step) > 0;
            if (m_bestSteps.contains(set.step) && !isModel)
                keepAsBest(m_log.home(), m_id, set);
            std::optional<FileLock> unused;
            if (fs::exists(set.manifest()) && !unused.emplace(set.manifest()).held())
                continue;
            keepUsersFiles(m_log, m_id, set);
            StagedFolder::discard(set.folder, std::move(unused));
        }
    }

private:
    const RunLog& m_log;
    RunId m_id;
    bool m_finished;
    RunWeights m_weights;
    std::set<std::int64_t> m_bestSteps;
    std::vector<WeightSet> m_sets;
};

/// Half-written files and folders, and with `damaged` the checkpoints that were set aside.
void removeLeftovers(const RunLog& log, RunId id, bool damaged)
{
    const fs::path runFolder = log.home().runFolder(id);
    std::vector<fs::path> leftovers{runFolder / Job::meetingFileName};
    for (const fs::path& folder : {runFolder, Checkpoint::folderOf(runFolder), WeightSet::bestFolderOf(runFolder)}) {
        std::error_code absent;
        for (const auto& entry : fs::directory_iterator(folder, absent)) {
            if (isStagingName(entry.path()) || (damaged && entry.path().extension() == ".damaged"))
                leftovers.push_back(entry);
        }
    }
    std::error_code inUse;
    for (const fs::path& path : leftovers) {
        if (path.extension() == ".damaged")
            keepUsersFiles(log, id, {path});
        fs::remove_all(path, inUse);
    }
}

double freeCheckpointsOf(const RunLog& log, RunId id)
{
    const FileLock lock = log.home().lockRun(id);
    const RunRecord run = log.run(id);
    if (!lock.held() || run.active())
        return 0;
    const fs::path folder = log.home().runFolder(id);
    const double before = diskBytesOf(folder);
    removeLeftovers(log, id, true);
    const std::vector<Checkpoint> checkpoints = Checkpoint::allOf(folder);
    const std::int64_t kept = fewestCheckpoints(run, log.home());
    // An older one must not go while it is the only one to go on from.
    if (kept == 0 || checkpoints.size() < 2 || !checkpoints[0].damage({}))
        Surplus(log, run, kept, true).remove();
    const double freed = std::max(before - diskBytesOf(folder), 0.0);
    if (freed > 0 && log.writable())
        log.recordModel(run);
    return freed;
}

} // namespace

void keepAsBest(const Home& home, RunId id, const WeightSet& source)
{
    const WeightSet target = WeightSet::in(WeightSet::bestFolderOf(home.runFolder(id)), source.step);
    if (!fs::exists(target.folder) && fs::exists(source.folder) && !source.damage({}))
        source.duplicateAs(target.folder, {});
}

void pruneWeights(const RunLog& log, const RunRecord& run)
{
    Surplus(log, run, checkpointsKeptBySettings(run), false).remove();
}

void tidyRun(const RunLog& log, const RunRecord& run)
{
    removeLeftovers(log, run.id, false);
    Surplus(log, run, checkpointsKeptBySettings(run), true).remove();
}

double freeableBytes(const RunLog& log, const RunList& runs)
{
    double bytes = 0;
    for (const auto& run : runs)
        bytes += run->active() ? 0 : Surplus(log, *run, fewestCheckpoints(*run, log.home()), true).bytes();
    return bytes;
}

double freeCheckpoints(const RunLog& log, const RunList& runs)
{
    double bytes = 0;
    std::error_code ignored;
    for (const fs::path& folder : fs::directory_iterator(log.home().runs(), ignored)) {
        // A deletion that was cut off.
        if (isStagingName(folder))
            fs::remove_all(folder, ignored);
    }
    for (const auto& run : runs)
        bytes += freeCheckpointsOf(log, run->id);
    return bytes;
}

void deleteRun(const Home& home, RunId id)
{
    const RunLog log(home);
    const RunRecord run = log.run(id);
    FileLock lock = home.lockRun(id);
    // The engine of a run that has just ended may still be writing its backup.
    for (const QDeadlineTimer deadline(5000); !lock.held() && !run.active() && !deadline.hasExpired();
         lock = home.lockRun(id))
        QThread::msleep(20);
    if (!lock.held())
        throw badInput(Message::tr("The run \"%1\" is queued or training. Stop it first.").arg(run.settings.name));
    requireUnneeded(log, run);
    // The files first: removing the rows takes space, and a folder without rows would be restored.
    StagedFolder::discard(home.runFolder(id), std::move(lock)); // It follows no link.
    RunLog(home).remove(id);
}

} // namespace truestep
