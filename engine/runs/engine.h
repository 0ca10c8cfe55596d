#pragma once

#include "jobs/thread_bound.h"
#include "runs/active_run.h"

namespace truestep {

/// The engine thread: it queues runs and hands them to devices as those come free. No call waits. Signals come from the
/// engine thread, so connect them with a receiver.
class Engine : public QObject {
    Q_OBJECT

public:
    explicit Engine(const Home& home, const Launcher& launcher = {});
    ~Engine() override;

    /// Answers with `submitted` for each run of its sweep, or with `refused`.
    void submit(const RunSettings& settings);
    /// Also takes on the queued runs that nobody owns, or only this one of them.
    void adoptQueuedRuns(RunId only = 0);
    /// Queues a run that is not active. Answers with `submitted`, or with `ended` if it cannot go on.
    void resume(RunId run, const SettingTexts& placement = {});
    /// Any process's run, to the state `paused` or `stopped`. It keeps a checkpoint and its weights.
    void askToEnd(RunId run, RunState state);
    /// Lets two queued runs change places.
    void swapTurns(RunId first, RunId second);
    /// Ends its runs at once, with nothing saved.
    void abort();
    /// Pauses its runs and leaves the others queued. Answers with `idle`.
    void shutDown();

signals:
    void submitted(truestep::RunId run);
    void refused(const QString& message, bool badInput);
    void started(truestep::RunId run);
    void progressed(const truestep::RunActivity& activity);
    /// The log holds the outcome by now. `message` is empty unless something failed.
    void ended(truestep::RunId run, const QString& message, bool badInput);
    /// No run of its own is training, or will be.
    void idle();

private:
    class Queue;

    ThreadBound<Queue> m_queue;
};

} // namespace truestep
