#include "supervisor/log_watcher.h"

#include <QElapsedTimer>
#include <QTimer>

#include <map>
#include <set>

namespace truestep {

/// The watcher's thread only.
class LogWatcher::Reader {
public:
    Reader(LogWatcher& watcher, Home home) : m_watcher(watcher), m_home(std::move(home))
    {
        connect(&m_timer, &QTimer::timeout, [this] { poll(); });
    }

    void start()
    {
        m_timer.start(100);
        poll();
    }

    void follow(int subscription, RunId run)
    {
        m_cursors[subscription] = {.run = run};
        poll();
    }

    void unfollow(int subscription) { m_cursors.erase(subscription); }

private:
    struct Cursor {
        RunId run = 0;
        std::int64_t revision = -1;
        std::int64_t step = 0;
        /// One evaluation's metrics may be written in two batches, so its step is read again.
        std::int64_t metricStep = 0;
        std::set<std::string> metricsSeen{};
        std::int64_t events = 0;
        std::int64_t rewinds = -1;
    };

    void poll()
    {
        try {
            if (!m_log)
                m_log.emplace(m_home);
            read(*m_log);
        } catch (const std::exception&) {
            if (const QString message = currentError().what(); std::exchange(m_lastFailure, message) != message)
                emit m_watcher.failed(message);
        }
    }

    void read(const RunLog& log)
    {
        const bool listDue = !m_sinceList.isValid() || m_sinceList.hasExpired(500);
        if (listDue && log.noticeInterrupted())
            ++m_ownWrites;
        const std::int64_t revision = log.revision() + m_ownWrites;
        for (auto& [subscription, cursor] : m_cursors) {
            if (std::exchange(cursor.revision, revision) != revision && log.has(cursor.run))
                update(log, subscription, cursor);
        }
        if (listDue) {
            m_sinceList.start();
            if (std::exchange(m_listRevision, revision) != revision)
                emit m_watcher.runsChanged(log.runs());
        }
    }

    void update(const RunLog& log, int subscription, Cursor& cursor)
    {
        // The record first: once it says that the run has ended, the history that follows is whole.
        RunUpdate update{subscription, log.run(cursor.run)};
        update.whole = update.run.rewinds != cursor.rewinds;
        if (update.whole)
            cursor = {.run = cursor.run, .revision = cursor.revision, .rewinds = update.run.rewinds};
        update.added = log.history(cursor.run, cursor.step, cursor.metricStep - 1, cursor.events);
        cursor.events += std::ssize(update.added.events);
        if (!update.added.steps.empty())
            cursor.step = update.added.steps.back().step;
        for (const MetricRecord& metric : std::exchange(update.added.metrics, {})) {
            if (std::exchange(cursor.metricStep, metric.step) != metric.step)
                cursor.metricsSeen.clear();
            if (cursor.metricsSeen.insert(metric.name).second)
                update.added.metrics.push_back(metric);
        }
        emit m_watcher.runUpdated(update);
    }

    LogWatcher& m_watcher;
    Home m_home;
    std::optional<RunLog> m_log;
    QTimer m_timer;
    std::map<int, Cursor> m_cursors;
    QElapsedTimer m_sinceList;
    std::int64_t m_listRevision = -1;
    std::int64_t m_ownWrites = 0;
    QString m_lastFailure;
};

LogWatcher::LogWatcher(const Home& home)
    : m_reader("log watcher", [this, home] { return std::make_unique<Reader>(*this, home); })
{
}

LogWatcher::~LogWatcher() = default;

void LogWatcher::start()
{
    m_reader.post([](Reader& reader) { reader.start(); });
}

int LogWatcher::follow(RunId run)
{
    m_reader.post([subscription = ++m_lastSubscription, run](Reader& reader) { reader.follow(subscription, run); });
    return m_lastSubscription;
}

void LogWatcher::unfollow(int subscription)
{
    m_reader.post([subscription](Reader& reader) { reader.unfollow(subscription); });
}

} // namespace truestep
