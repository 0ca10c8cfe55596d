#pragma once

#include "report/figure.h"
#include "runs/log_watcher.h"

#include <QTimer>

namespace truestep {

/// Keeps the curves of some runs up to date. GUI thread only.
class RunFeed : public QObject {
    Q_OBJECT

public:
    struct Entry {
        RunRecord run;
        /// Null until they have been read.
        std::shared_ptr<RunCurves> curves;
        int subscription = 0;
    };

    RunFeed(LogWatcher& watcher, QObject* parent);
    ~RunFeed() override;

    void follow(const std::vector<RunId>& runs);
    void setOptions(const CurveOptions& options);

    const std::map<RunId, Entry>& entries() const { return m_entries; }
    /// Of the runs that have been read.
    std::vector<RunRecord> runs() const;
    std::vector<Trace> traces() const;
    bool complete() const { return m_awaited.empty(); }

signals:
    /// Updates that come close together give one signal.
    void changed();

private:
    void subscribe(Entry& entry);
    void absorb(const RunUpdate& update);

    LogWatcher& m_watcher;
    CurveOptions m_options;
    std::map<RunId, Entry> m_entries;
    std::set<RunId> m_awaited;
    QTimer m_pause;
};

} // namespace truestep
