#include "supervisor/active_run.h"

#include "supervisor/unlogged_job.h"

namespace truestep {

ActiveRun::ActiveRun(const RunLog& log, RunId id, FileLock lock, const Launcher& launcher, Callbacks callbacks)
    : m_log(log), m_id(id), m_callbacks(std::move(callbacks)), m_activity{id, Activity{Message::tr("Preparing")}}
{
    m_locks.push_back(std::move(lock));
    QObject::connect(&m_tick, &QTimer::timeout, [this] { guarded([this] { tick(); }); });
    m_tick.start(100);
    guarded([&] { prepare(launcher); });
}

void ActiveRun::stop()
{
    if (std::exchange(m_activity.stopping, true))
        return;
    if (m_workers)
        m_workers->askToStop();
    else
        end(run_state::stopped);
}

void ActiveRun::abort()
{
    end(run_state::interrupted);
}

void ActiveRun::prepare(const Launcher& launcher)
{
    m_log.setState(m_id, run_state::preparing);
    const auto work = [settings = m_log.run(m_id).settings, home = m_log.home(), launcher](const Progress& progress) {
        return prepareRun(settings, home, ModelParts::All, launcher, progress);
    };
    const auto prepared = [this](const Preparation& preparation) {
        m_waiting = preparation;
        guarded([&] {
            const RunSettings& settings = preparation.job.settings;
            m_log.setPrepared(m_id, settings, preparation.facts,
                              Plan(settings, preparation.facts.trainExamples).totalSteps());
            launchWhenGpusAreFree();
        });
    };
    m_preparing.start(work, {prepared, [this](const Error& error) { end(run_state::failed, error); },
                             [this](const Activity& activity) { m_activity.doing = activity; }});
}

void ActiveRun::launchWhenGpusAreFree()
{
    if (!m_waiting)
        return;
    auto gpus = lockGpus(m_waiting->gpuIds);
    if (!gpus) {
        m_activity.doing = Activity{Message::tr("Waiting for a GPU that another run is using")};
        return;
    }
    std::ranges::move(*gpus, std::back_inserter(m_locks));
    Job job = m_waiting->job;
    m_waiting.reset();
    job.outputFolder = m_log.home().runFolder(m_id);
    m_log.setState(m_id, run_state::running);
    m_activity.doing = Activity{Message::tr("Loading the model")};
    const auto ended = [this](const std::optional<Error>& error) { end(error ? run_state::failed : m_outcome, error); };
    m_workers = std::make_unique<Workers>(job, m_locks,
                                          Workers::Callbacks{[this](const Event& event) { receive(event); }, ended});
}

void ActiveRun::receive(const Event& event)
{
    if (const auto* step = std::get_if<StepRecord>(&event))
        m_unwritten.steps.push_back(*step);
    else if (const auto* metric = std::get_if<MetricRecord>(&event))
        m_unwritten.metrics.push_back(*metric);
    else if (const auto* pass = std::get_if<PassBegun>(&event))
        m_activity.doing = *pass;
    else if (const auto* saved = std::get_if<ModelSaved>(&event))
        m_outcome = saved->complete ? run_state::finished : run_state::stopped;
}

void ActiveRun::tick()
{
    m_callbacks.progressed(m_activity);
    launchWhenGpusAreFree();
    if (m_log.stopRequested(m_id))
        stop();
    try {
        flush();
    } catch (const Error&) {
        if (!m_workers)
            throw;
        // The weights are worth more than the log: save them, and try the log again at the end.
        stop();
    }
}

void ActiveRun::flush()
{
    if (m_unwritten.steps.empty() && m_unwritten.metrics.empty())
        return;
    m_log.append(m_id, m_unwritten);
    m_unwritten = {};
}

void ActiveRun::end(const char* state, std::optional<Error> error)
{
    if (std::exchange(m_ended, true))
        return;
    m_tick.stop();
    m_preparing.cancel();
    m_waiting.reset();
    if (m_workers)
        m_workers->kill();
    try {
        flush();
        m_log.finish(m_id, state, error ? error->what() : "");
    } catch (const std::exception&) {
        // The lock is about to be free, which shows the run as interrupted.
        error = error.value_or(currentError());
    }
    m_callbacks.ended(error);
}

void ActiveRun::guarded(const std::function<void()>& work)
{
    try {
        work();
    } catch (const std::exception&) {
        end(run_state::failed, currentError());
    }
}

} // namespace truestep
