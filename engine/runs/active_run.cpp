#include "runs/active_run.h"

#include "contract/journal.h"
#include "jobs/gpu_gauge.h"
#include "jobs/unlogged_job.h"
#include "runlog/retention.h"
#include "runs/final_scores.h"
#include "runs/out_of_memory.h"
#include "tasks/metric_catalog.h"

namespace truestep {

ActiveRun::ActiveRun(const RunLog& log, RunId id, ClaimedRun claim, Launcher launcher, Callbacks callbacks)
    : m_log(log), m_id(id), m_launcher(std::move(launcher)), m_callbacks(std::move(callbacks)),
      m_stateBefore(claim.stateBefore), m_engineLock(log.home().lockEngineOf(id)), m_activity{.run = id}
{
    m_locks.push_back(std::move(claim.lock));
    QObject::connect(&m_tick, &QTimer::timeout, [this] { guarded([this] { tick(); }); });
    m_tick.start(logInterval);
    guarded([&] { prepare(claim.change); });
}

void ActiveRun::askToEnd(RunState state)
{
    if (m_activity.ending)
        return;
    m_activity.ending = state;
    if (m_workers)
        m_workers->askToStop();
    else
        end(m_scoring.running() ? RunState::Finished : state);
}

void ActiveRun::abort()
{
    m_aborted = true;
    end(RunState::Interrupted);
}

void ActiveRun::prepare(const PlacementChange& change)
{
    m_activity.doing = Activity{Message::tr("Preparing")};
    m_log.setState(m_id, RunState::Preparing);
    const auto work = [run = m_log.run(m_id), change, home = m_log.home(), launcher = m_launcher](
                          const Progress& progress) { return prepareAttempt(run, change, home, launcher, progress); };
    const auto prepared = [this](const Attempt& attempt) {
        guarded([&] {
            m_stateBefore.reset();
            beginAttempt(m_log, m_id, attempt);
            if (!std::exchange(m_noticesLogged, true)) {
                for (const Message& notice : attempt.preparation.notices)
                    m_unwritten.add(RunEvent::now(attempt.state.step, event_kind::unusedGpu, notice));
            }
            m_attempt = attempt;
            launchWhenGpusAreFree();
        });
    };
    m_preparing.start(work, {prepared, [this](const Error& error) { fail(error); },
                             [this](const Activity& activity) { m_activity.doing = activity; }});
}

void ActiveRun::launchWhenGpusAreFree()
{
    if (!m_attempt || m_workers)
        return;
    auto gpus = lockGpus(m_locks.size() > 1 ? std::vector<std::string>() : m_attempt->preparation.gpuIds);
    if (!gpus) {
        m_activity.doing = Activity{Message::tr("Waiting for a GPU that another run is using")};
        return;
    }
    std::ranges::move(*gpus, std::back_inserter(m_locks));
    m_log.setState(m_id, RunState::Running);
    m_activity.doing = Activity{Message::tr("Loading the model")};
    m_lastPass.reset();
    // Later, since these workers may have to make way for new ones.
    const auto ended = [this](const std::optional<Error>& error) {
        QTimer::singleShot(0, &m_tick, [this, error] { guarded([&] { workersEnded(error); }); });
    };
    m_workers = std::make_unique<Workers>(m_attempt->preparation.job, m_locks,
                                          Workers::Callbacks{[this](const Event& event) { receive(event); }, ended});
}

void ActiveRun::receive(const Event& event)
{
    m_unwritten.add(event);
    const auto* note = std::get_if<RunEvent>(&event);
    const auto* metric = std::get_if<MetricRecord>(&event);
    m_pruningDue =
        m_pruningDue || (note && note->kind == event_kind::checkpoint) || (metric && metric->name == bestStepMetric);
    if (const auto* use = std::get_if<DeviceUse>(&event);
        use && m_attempt && use->rank < std::ssize(m_attempt->preparation.gpuIds))
        readGpuGauge(m_attempt->preparation.gpuIds[use->rank], m_unwritten.devices.back());
    else if (const auto* pass = std::get_if<PassBegun>(&event))
        m_activity.doing = m_lastPass.emplace(*pass);
    else if (const auto* busy = std::get_if<Busy>(&event))
        m_activity.doing = Activity{busy->what};
    else if (const auto* saved = std::get_if<ModelSaved>(&event))
        m_saved = *saved;
}

void ActiveRun::workersEnded(const std::optional<Error>& error)
{
    if (m_end)
        return;
    if (!error && m_saved && m_saved->complete)
        return scoreAndFinish();
    // With no request, a signal or another machine has told the workers.
    if (!error)
        return end(m_activity.ending.value_or(RunState::Paused), m_logFailure);
    if (error->kind() != Error::Kind::OutOfMemory || m_activity.ending || m_launcher.cluster.processes > 1)
        return fail(*error);

    // All ranks start again: one that redid a pass after a collective would spoil the others' sums.
    const MemoryRemedy remedy = remedyOutOfMemory(m_attempt.value(), m_lastPass);
    m_unwritten.add(RunEvent::now(m_lastPass.value().step, event_kind::outOfMemory, remedy.note));
    flush();
    m_workers.reset();
    m_attempt.reset();
    prepare(remedy.change);
}

void ActiveRun::scoreAndFinish()
{
    const Job job = m_attempt.value().preparation.job;
    if (!hasFinalScores(job.settings) || m_activity.ending)
        return end(RunState::Finished);
    // The scoring reads the best step from the log, and takes a GPU's lock itself.
    flush();
    m_attempt.reset();
    m_workers.reset();
    m_locks.erase(m_locks.begin() + 1, m_locks.end());
    m_activity.doing = Activity{Message::tr("Scoring the model")};
    const auto scored = [this](RunHistory news) {
        m_unwritten = std::move(news);
        end(RunState::Finished);
    };
    m_scoring.start([id = m_id, job,
                     home = m_log.home()](const Progress& progress) { return finalScores(id, job, home, progress); },
                    {scored, [this](const Error& error) { end(RunState::Finished, error); }});
}

void ActiveRun::tick()
{
    if (m_end) {
        m_activity.doing = Activity{Message::tr("Waiting for another program to end its query on the run log")};
        m_activity.ending.reset();
        m_callbacks.progressed(m_activity);
        return tryToEnd();
    }
    if (!m_engineLock.held())
        m_engineLock = m_log.home().lockEngineOf(m_id);
    launchWhenGpusAreFree();
    try {
        m_log.reopenIfStale();
        m_log.unlessBusy([&] {
            m_callbacks.progressed(m_activity);
            if (const auto state = m_log.requestedEnd(m_id))
                askToEnd(*state);
            flush();
            prune();
        });
    } catch (const BusyDatabase&) {
        // The steps wait here and the workers go on, so their checkpoints must not fill the disk.
        m_log.unlessBusy([&] { prune(); });
    } catch (const Error& error) {
        if (!m_workers)
            throw;
        // Let the workers save. Their journal has what the log lacks.
        m_logFailure = error;
        askToEnd(RunState::Paused);
    }
}

void ActiveRun::flush()
{
    if (m_unwritten.empty())
        return;
    m_log.history().append(m_id, m_unwritten);
    m_unwritten = {};
    m_log.blocks().pack(m_id);
}

void ActiveRun::prune()
{
    try {
        if (m_pruningDue && m_workers)
            pruneWeights(m_log, m_log.run(m_id));
    } catch (const BusyDatabase&) {
        return;
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): keeping too much is no reason to end the run.
    }
    m_pruningDue = false;
}

void ActiveRun::end(RunState state, std::optional<Error> error)
{
    if (m_end)
        return;
    m_end = End{state, std::move(error)};
    m_preparing.cancel();
    m_scoring.cancel();
    m_attempt.reset();
    m_workers.reset();
    tryToEnd();
}

void ActiveRun::tryToEnd()
{
    auto& [state, error] = m_end.value();
    try {
        m_log.reopenIfStale();
        m_log.unlessBusy([&] {
            flush();
            m_log.finish(m_id, state, error ? error->what() : "");
        });
    } catch (const BusyDatabase&) {
        if (!m_aborted)
            return;
    } catch (const std::exception&) {
        // The lock is about to be free, which shows the run as interrupted.
        error = error.value_or(currentError());
    }
    m_tick.stop();
    try {
        // The journal stays while it is the only second copy.
        if (!m_aborted && m_log.backUp(m_id) && m_log.run(m_id).state == RunState::Finished) {
            m_log.sync();
            fs::remove(Journal::pathIn(m_log.home().runFolder(m_id)));
            m_log.blocks().pack(m_id, true);
        }
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the end is logged, and this only tidies up.
    }
    m_callbacks.ended(error);
}

void ActiveRun::guarded(const std::function<void()>& work)
{
    try {
        work();
    } catch (const std::exception&) {
        fail(currentError());
    }
}

void ActiveRun::fail(const Error& error)
{
    end(m_stateBefore.value_or(RunState::Failed), error);
}

} // namespace truestep
