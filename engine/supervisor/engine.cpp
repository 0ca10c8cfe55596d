#include "supervisor/engine.h"

#include "data/settings_file.h"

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
            request();
            advance();
        } catch (const std::exception&) {
            const Error error = currentError();
            emit m_engine.refused(error.what(), error.kind() == Error::Kind::BadInput);
        }
    }

    void submit(const RunSettings& settings)
    {
        validateSettings(settings);
        RunLog::NewRun run = log().create(withAbsolutePaths(settings));
        m_waiting.emplace(run.id, std::move(run.lock));
        emit m_engine.submitted(run.id);
    }

    void adopt()
    {
        for (const RunId id : log().queued()) {
            if (FileLock lock = m_home.lockRun(id); lock.held())
                m_waiting.emplace(id, std::move(lock));
        }
    }

    void stop(RunId id)
    {
        if (m_active && m_active->id() == id)
            m_active->stop();
        else
            log().requestStop(id);
    }

    void abort()
    {
        if (m_active)
            m_active->abort();
    }

    void shutDown()
    {
        m_closing = true;
        if (m_active)
            m_active->stop();
    }

private:
    const RunLog& log()
    {
        if (!m_log)
            m_log.emplace(m_home);
        return *m_log;
    }

    void advance()
    {
        if (!m_active && m_closing)
            emit m_engine.shutDownDone();
        while (!m_active && !m_closing && !m_waiting.empty()) {
            auto next = m_waiting.extract(m_waiting.begin());
            if (log().run(next.key()).state == run_state::queued)
                start(next.key(), std::move(next.mapped()));
            else
                emit m_engine.ended(next.key(), {}, false);
        }
    }

    void start(RunId id, FileLock lock)
    {
        const auto ended = [this, id](const std::optional<Error>& error) {
            // Later, since the run that says this is still on the stack.
            QTimer::singleShot(0, &m_context, [this, id, error] {
                m_active.reset();
                handle([&] {
                    emit m_engine.ended(id, error ? error->what() : "",
                                        error && error->kind() == Error::Kind::BadInput);
                });
            });
        };
        emit m_engine.started(id);
        m_active = std::make_unique<ActiveRun>(
            log(), id, std::move(lock), m_launcher,
            ActiveRun::Callbacks{[this](const RunActivity& now) { emit m_engine.progressed(now); }, ended});
    }

    Engine& m_engine;
    Home m_home;
    Launcher m_launcher;
    QObject m_context;
    std::optional<RunLog> m_log;
    std::map<RunId, FileLock> m_waiting;
    std::unique_ptr<ActiveRun> m_active;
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

void Engine::adoptQueuedRuns()
{
    m_queue.post([](Queue& queue) { queue.handle([&] { queue.adopt(); }); });
}

void Engine::stop(RunId run)
{
    m_queue.post([run](Queue& queue) { queue.handle([&] { queue.stop(run); }); });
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
