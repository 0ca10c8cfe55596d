#pragma once

#include "jobs/thread_bound.h"
#include "runlog/run_log.h"

namespace truestep {

/// What has been logged for a run since the last update.
struct RunUpdate {
    /// As `follow` returned it.
    int subscription = 0;
    RunRecord run;
    /// At first, and after its history was cut back: all of it. It is the receiver's from now on.
    std::shared_ptr<RunCurves> whole;
    /// Otherwise, what to add to that.
    std::vector<StepBlock> steps;
    RunHistory added;

    void applyTo(std::shared_ptr<RunCurves>& curves) const;
};

/// Follows the log from a thread of its own, whichever process writes it. No call waits.
class LogWatcher : public QObject {
    Q_OBJECT

public:
    explicit LogWatcher(const Home& home);
    ~LogWatcher() override;

    /// Call once the signals are connected. Without `lists`, there is no `runsChanged`.
    void start(bool lists = true);
    int follow(RunId run, const CurveOptions& options = {});
    void unfollow(int subscription);
    /// Sends the list again, for a new receiver.
    void refresh();

signals:
    void runsChanged(const truestep::RunList& runs);
    void runUpdated(const truestep::RunUpdate& update);
    void failed(const QString& message);

private:
    class Reader;

    int m_lastSubscription = 0;
    ThreadBound<Reader> m_reader;
};

} // namespace truestep
