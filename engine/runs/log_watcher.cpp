#include "runs/log_watcher.h"

#include <QElapsedTimer>
#include <QTimer>
#include <future>

namespace truestep {

void RunUpdate::applyTo(std::shared_ptr<RunCurves>& curves) const
{
    if (whole)
        curves = whole;
    for (const StepBlock& block : steps)
        curves->add(block);
    curves->add(added);
}

/// The watcher's thread only.
class LogWatcher::Reader {
public:
    Reader(LogWatcher& watcher, Home home) : m_watcher(watcher), m_home(std::move(home))
    {
        connect(&m_timer, &QTimer::timeout, [this] { poll(); });
    }

    void start(bool lists)
    {
        m_lists = lists;
        poll();
    }

    void follow(int subscription, RunId run, const CurveOptions& options)
    {
        m_cursors[subscription] = {.run = run, .options = options};
        m_timer.start(0); // After the requests that came with this one.
    }

    void unfollow(int subscription) { m_cursors.erase(subscription); }

    void refresh()
    {
        m_sinceList.invalidate();
        m_listRevision = -1;
        if (m_lists)
            poll();
    }

private:
    struct Cursor {
        RunId run = 0;
        CurveOptions options;
        std::int64_t version = -1;
        std::int64_t rewinds = -1;
        bool active = false;
        RunTally tally{};
        std::map<std::string, std::int64_t> metricSteps{};
        std::int64_t events = 0;
        std::int64_t devices = 0;
    };

    using Cursors = std::map<int, Cursor>;

    void poll()
    {
        try {
            if (!m_log || m_log->reopenIfStale(m_sinceOpened.hasExpired(5000))) {
                if (!m_log)
                    m_log.emplace(m_home);
                m_sinceOpened.start();
                m_revision = m_listRevision = -1;
            }
            read(*m_log);
        } catch (const std::exception&) {
            if (const QString message = currentError().what(); std::exchange(m_lastFailure, message) != message)
                emit m_watcher.failed(message);
        }
        const bool live = std::ranges::any_of(m_cursors, [](const auto& entry) { return entry.second.active; });
        m_timer.start(live ? 40 : 200);
    }

    void read(const RunLog& log)
    {
        const bool listDue = !m_sinceList.isValid() || m_sinceList.hasExpired(390);
        if (listDue && log.noticeInterrupted())
            ++m_ownWrites;
        const std::int64_t revision = log.revision() + m_ownWrites;
        const bool written = std::exchange(m_revision, revision) != revision;
        std::vector<Cursors::value_type*> due;
        for (auto& entry : m_cursors) {
            const Cursor& cursor = entry.second;
            if (const auto version = written || cursor.version < 0 ? log.versionOf(cursor.run) : std::nullopt;
                version && *version != cursor.version)
                due.push_back(&entry);
        }
        std::atomic<size_t> next = 0;
        const auto work = [&](const RunLog& connection) {
            for (size_t index = next++; index < due.size(); index = next++)
                update(connection, due[index]->first, due[index]->second);
        };
        // Many runs are read by two threads.
        auto second = std::async(due.size() > 16 ? std::launch::async : std::launch::deferred, [&] {
            if (next < due.size())
                work(RunLog(m_home));
        });
        work(log);
        second.get();
        if (!listDue)
            return;
        m_sinceList.start();
        if (!m_lists || std::exchange(m_listRevision, revision) == revision)
            return;
        emit m_watcher.runsChanged(m_runs = log.runs(m_runs));
        if (log.backUpChanged())
            ++m_ownWrites;
    }

    void update(const RunLog& log, int subscription, Cursor& cursor)
    {
        RunUpdate update{subscription};
        Cursor next = cursor;
        log.snapshot([&] { collect(log, next, update); });
        cursor = next;
        if (update.whole)
            update.whole->add(std::exchange(update.added, {}));
        emit m_watcher.runUpdated(update);
        // A run that was imported or cut off is then quicker to read the next time.
        if (update.whole && !update.run.active() && log.writable())
            log.blocks().pack(cursor.run, true);
    }

    static void collect(const RunLog& log, Cursor& cursor, RunUpdate& update)
    {
        const RunRecord& run = update.run = log.run(cursor.run);
        if (run.rewinds != cursor.rewinds) {
            cursor = {.run = run.id, .options = cursor.options, .rewinds = run.rewinds};
            update.whole = std::make_shared<RunCurves>(cursor.options, std::max(run.totalSteps, run.lastStep));
        }
        cursor.version = run.version;
        cursor.active = run.active();
        log.blocks().read(run.id, RunTally(cursor.tally), cursor.options.axis, [&](const StepBlock& block) {
            cursor.tally = block.reached;
            update.whole ? update.whole->add(block) : update.steps.push_back(block);
        });
        update.added = {.metrics = log.history().metrics(run.id, cursor.metricSteps),
                        .events = log.history().events(run.id, cursor.events),
                        .devices = log.history().devices(run.id, cursor.devices)};
        for (const MetricRecord& metric : update.added.metrics)
            cursor.metricSteps[metric.name] = metric.step;
        cursor.events += std::ssize(update.added.events);
        cursor.devices += std::ssize(update.added.devices);
    }

    LogWatcher& m_watcher;
    Home m_home;
    std::optional<RunLog> m_log;
    QTimer m_timer;
    Cursors m_cursors;
    bool m_lists = false;

    RunList m_runs;
    QElapsedTimer m_sinceOpened;
    QElapsedTimer m_sinceList;
    std::int64_t m_revision = -1;
    std::int64_t m_listRevision = -1;
    std::int64_t m_ownWrites = 0;
    QString m_lastFailure;
};

LogWatcher::LogWatcher(const Home& home)
    : m_reader("log watcher", [this, home] { return std::make_unique<Reader>(*this, home); })
{
    qRegisterMetaType<RunList>("truestep::RunList");
}

LogWatcher::~LogWatcher() = default;

void LogWatcher::start(bool lists)
{
    m_reader.post([lists](Reader& reader) { reader.start(lists); });
}

int LogWatcher::follow(RunId run, const CurveOptions& options)
{
    m_reader.post([id = ++m_lastSubscription, run, options](Reader& reader) { reader.follow(id, run, options); });
    return m_lastSubscription;
}

void LogWatcher::unfollow(int subscription)
{
    m_reader.post([subscription](Reader& reader) { reader.unfollow(subscription); });
}

void LogWatcher::refresh()
{
    m_reader.post([](Reader& reader) { reader.refresh(); });
}

} // namespace truestep
