#pragma once

#include "runlog/run_log.h"
#include "supervisor/thread_bound.h"

namespace truestep {

/// What has been logged for a run since the last update.
struct RunUpdate {
    /// As `follow` returned it.
    int subscription = 0;
    RunRecord run;
    RunHistory added;
    /// `added` is all of the history, which a resume may have cut back.
    bool whole = false;
};

/// Follows the log from a thread of its own, whichever process writes it. No call waits.
class LogWatcher : public QObject {
    Q_OBJECT

public:
    explicit LogWatcher(const Home& home);
    ~LogWatcher() override;

    /// Call once the signals are connected.
    void start();
    /// The first update holds the run's whole history.
    int follow(RunId run);
    void unfollow(int subscription);

signals:
    void runsChanged(const std::vector<truestep::RunRecord>& runs);
    void runUpdated(const truestep::RunUpdate& update);
    void failed(const QString& message);

private:
    class Reader;

    int m_lastSubscription = 0;
    ThreadBound<Reader> m_reader;
};

} // namespace truestep
