#include "gui/charts/run_feed.h"

namespace truestep {

RunFeed::RunFeed(LogWatcher& watcher, QObject* parent) : QObject(parent), m_watcher(watcher)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &RunFeed::changed);
    connect(&watcher, &LogWatcher::runUpdated, this, &RunFeed::absorb);
}

RunFeed::~RunFeed()
{
    follow({});
}

void RunFeed::follow(const std::vector<RunId>& runs)
{
    std::map<RunId, Entry> earlier = std::exchange(m_entries, {});
    for (const RunId id : runs) {
        if (auto kept = earlier.extract(id))
            m_entries.insert(std::move(kept));
        else
            subscribe(m_entries[id] = {.run = {.id = id, .settings = defaultSettings()}});
    }
    for (const auto& [id, entry] : earlier) {
        m_watcher.unfollow(entry.subscription);
        m_awaited.erase(id);
    }
    // Soon, if the new ones are slow to come, and the old ones' memory is wanted.
    m_pause.start(complete() ? 0 : 30);
}

void RunFeed::subscribe(Entry& entry)
{
    m_watcher.unfollow(std::exchange(entry.subscription, m_watcher.follow(entry.run.id, m_options)));
    m_awaited.insert(entry.run.id);
}

void RunFeed::setOptions(const CurveOptions& options)
{
    const bool sameAxis = std::exchange(m_options, options).axis == options.axis;
    for (auto& [id, entry] : m_entries) {
        if (!sameAxis) {
            entry.curves.reset();
            subscribe(entry);
        } else if (entry.curves) {
            entry.curves->setWindow(options.window);
        }
    }
    m_pause.start(complete() ? 0 : 30);
}

void RunFeed::absorb(const RunUpdate& update)
{
    const auto found = m_entries.find(update.run.id);
    if (found == m_entries.end() || found->second.subscription != update.subscription)
        return;
    Entry& entry = found->second;
    entry.run = update.run;
    update.applyTo(entry.curves);
    entry.curves->setWindow(m_options.window);
    m_awaited.erase(entry.run.id);
    if (complete())
        m_pause.start(0);
    else if (!m_pause.isActive())
        m_pause.start(250);
}

std::vector<RunRecord> RunFeed::runs() const
{
    std::vector<RunRecord> runs;
    for (const auto& [id, entry] : m_entries) {
        if (entry.curves)
            runs.push_back(entry.run);
    }
    return runs;
}

std::vector<Trace> RunFeed::traces() const
{
    std::vector<Trace> traces;
    for (const auto& [id, entry] : m_entries) {
        if (entry.curves)
            traces.push_back(traceOf(entry.run, entry.curves));
    }
    return traces;
}

} // namespace truestep
