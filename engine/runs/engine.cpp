#include "runs/engine.h"

#include <QDeadlineTimer>

#include "interchange/sweep.h"
#include "jobs/branch.h"
#include "jobs/device_probe.h"
#include "runs/scheduling.h"
#include <map>

namespace truestep {

/// Engine thread only.
class Engine::Queue {
public:
    Queue(Engine& engine, Home home, Launcher launcher)
        : m_engine(engine), m_home(std::move(home)), m_launcher(std::move(launcher))
    {
    }

    /// Runs a request, then starts the next run if it can.
    void handle(const std::function<void()>& request)
    {
        try {
            if (m_log)
                m_log->reopenIfStale(true);
            request();
            advance();
        } catch (const std::exception&) {
            const Error error = currentError();
            emit m_engine.refused(error.what(), error.kind() == Error::Kind::BadInput);
        }
    }

    void submit(const RunSettings& settings)
    {
        std::vector<SweptRun> runs = expandSweep(settings);
        std::vector<RunLog::NewRun> created;
        log().atOnce([&] {
            for (const auto& [given, suffix] : runs) {
                const RunSettings each = withCheckedParent(given, log());
                const bool namedAfterParent = each.name.empty() && !each.parent.empty();
                const std::string stem =
                    namedAfterParent ? log().find(each.parent).settings.name + " branch" : nameOrUsual(each);
                created.push_back(log().create(each, suffix.empty() && !namedAfterParent ? "" : stem + suffix));
            }
        });
        for (RunLog::NewRun& run : created) {
            m_waiting.emplace(run.id, ClaimedRun{std::move(run.lock)});
            emit m_engine.submitted(run.id);
        }
        log().backUpChanged();
    }

    void adopt(RunId only)
    {
        for (const RunId id : log().queued()) {
            if (only > 0 && id != only)
                continue;
            if (FileLock lock = m_home.lockRun(id); lock.held())
                m_waiting.emplace(id, ClaimedRun{std::move(lock)});
        }
    }

    void resume(RunId id, const SettingTexts& placement)
    {
        // The log shows its end a moment before this thread lets go of its lock.
        if (m_active.contains(id) && m_active.at(id).ended) {
            QTimer::singleShot(0, &m_context, [this, id, placement] { handle([&] { resume(id, placement); }); });
            return;
        }
        try {
            m_waiting.erase(id); // It was paused while it waited here.
            const auto giveUpSoon = [deadline = QDeadlineTimer(3000)](const Activity&) {
                if (deadline.hasExpired())
                    throw failure(Message::tr("The run's workers are still saving. Try again in a moment."));
            };
            FileLock lock = claimRun(log(), id, {.observer = giveUpSoon});
            const RunRecord run = log().run(id);
            log().requeue(id);
            m_waiting.emplace(
                id, ClaimedRun{std::move(lock), {placement}, run.active() ? RunState::Interrupted : run.state});
            emit m_engine.submitted(id);
        } catch (const Error& error) {
            emit m_engine.ended(id, error.what(), error.kind() == Error::Kind::BadInput);
        }
    }

    void askToEnd(RunId id, RunState state)
    {
        if (m_active.contains(id))
            return m_active.at(id).run->askToEnd(state);
        log().requestEnd(id, state);
        if (m_waiting.erase(id) > 0)
            emit m_engine.ended(id, {}, false);
    }

    void swapTurns(RunId first, RunId second) { log().swapTurns(first, second); }

    void abort()
    {
        for (const auto& [id, each] : m_active)
            each.run->abort();
    }

    void shutDown()
    {
        m_closing = true;
        for (const auto& [id, each] : m_active)
            each.run->askToEnd(RunState::Paused);
    }

private:
    struct Started {
        std::unique_ptr<ActiveRun> run;
        std::set<std::string> devices;
        bool ended = false;
    };

    const RunLog& log()
    {
        if (!m_log)
            m_log.emplace(m_home);
        return *m_log;
    }

    void advance()
    {
        releaseUnqueued();
        if (!m_closing && !m_waiting.empty())
            startWhatFits();
        if (m_active.empty())
            emit m_engine.idle();
    }

    void startWhatFits()
    {
        std::vector<RunId> order = log().queued();
        std::erase_if(order, [&](RunId id) { return !m_waiting.contains(id); });
        const Devices known = devicesOrNone();
        std::vector<WaitingRun> wanted;
        for (const RunId id : order) {
            RunSettings settings = log().run(id).settings;
            for (const auto& [key, text] : m_waiting.at(id).change.texts)
                settings.devices = key == "devices" ? text : settings.devices;
            wanted.push_back({settings.devices, known.automaticGpus(settings.devices, settings.precision)});
        }
        std::set<std::string> busy;
        for (const auto& [id, each] : m_active)
            busy.insert(each.devices.begin(), each.devices.end());
        const auto assigned = assignDevices(wanted, busy);
        for (size_t index = 0; index < order.size(); ++index) {
            if (assigned[index].empty())
                continue;
            ClaimedRun claim = std::move(m_waiting.extract(order[index]).mapped());
            if (wanted[index].devices == anyDevice)
                claim.change.freeDevice = *assigned[index].begin();
            start(order[index], std::move(claim), assigned[index]);
        }
    }

    static Devices devicesOrNone()
    {
        try {
            return probeDevices();
        } catch (const Error&) {
            return {}; // The run will fail with it.
        }
    }

    /// Another process may have paused or stopped a run that waits here, and want its lock.
    void releaseUnqueued()
    {
        if (m_waiting.empty())
            return;
        const std::vector<RunId> order = log().queued();
        const std::set<RunId> queued(order.begin(), order.end());
        std::erase_if(m_waiting, [&](const auto& entry) { return !queued.contains(entry.first); });
    }

    void start(RunId id, ClaimedRun claim, const std::set<std::string>& devices)
    {
        const auto ended = [this, id](const std::optional<Error>& error) {
            if (m_active.contains(id))
                m_active.at(id).ended = true;
            // Later, since the run that says this is still on the stack.
            QTimer::singleShot(0, &m_context, [this, id, error] {
                m_active.erase(id);
                handle([&] {
                    emit m_engine.ended(id, error ? error->what() : "",
                                        error && error->kind() == Error::Kind::BadInput);
                });
            });
        };
        const auto progressed = [this](const RunActivity& now) {
            emit m_engine.progressed(now);
            releaseUnqueued();
        };
        emit m_engine.started(id);
        m_active[id] = {std::make_unique<ActiveRun>(log(), id, std::move(claim), m_launcher,
                                                    ActiveRun::Callbacks{progressed, ended}),
                        devices};
    }

    Engine& m_engine;
    Home m_home;
    Launcher m_launcher;
    QObject m_context;
    std::optional<RunLog> m_log;
    std::map<RunId, ClaimedRun> m_waiting;
    std::map<RunId, Started> m_active;
    bool m_closing = false;
};

Engine::Engine(const Home& home, const Launcher& launcher)
    : m_queue("engine", [this, home, launcher] { return std::make_unique<Queue>(*this, home, launcher); })
{
    qRegisterMetaType<RunId>("truestep::RunId");
}

Engine::~Engine() = default;

void Engine::submit(const RunSettings& settings)
{
    m_queue.post([settings](Queue& queue) { queue.handle([&] { queue.submit(settings); }); });
}

void Engine::adoptQueuedRuns(RunId only)
{
    m_queue.post([only](Queue& queue) { queue.handle([&] { queue.adopt(only); }); });
}

void Engine::resume(RunId run, const SettingTexts& placement)
{
    m_queue.post([run, placement](Queue& queue) { queue.handle([&] { queue.resume(run, placement); }); });
}

void Engine::askToEnd(RunId run, RunState state)
{
    m_queue.post([run, state](Queue& queue) { queue.handle([&] { queue.askToEnd(run, state); }); });
}

void Engine::swapTurns(RunId first, RunId second)
{
    m_queue.post([first, second](Queue& queue) { queue.handle([&] { queue.swapTurns(first, second); }); });
}

void Engine::abort()
{
    m_queue.post([](Queue& queue) { queue.abort(); });
}

void Engine::shutDown()
{
    m_queue.post([](Queue& queue) { queue.handle([&] { queue.shutDown(); }); });
}

} // namespace truestep
