#pragma once

#include "supervisor/active_run.h"
#include "supervisor/thread_bound.h"

namespace truestep {

/// The engine thread: it queues runs and takes them through one at a time. No call waits. Signals come from the
/// engine thread, so connect them with a receiver.
class Engine : public QObject {
    Q_OBJECT

public:
    explicit Engine(const Home& home, const Launcher& launcher = {});
    ~Engine() override;

    /// Answers with `submitted` or `refused`.
    void submit(const RunSettings& settings);
    /// Also takes on the queued runs that nobody owns.
    void adoptQueuedRuns();
    /// Any process's run. It keeps its weights.
    void stop(RunId run);
    /// Ends the current run at once, with nothing saved.
    void abort();
    /// Stops the current run and leaves the others queued. Answers with `shutDownDone`.
    void shutDown();

signals:
    void submitted(truestep::RunId run);
    void refused(const QString& message, bool badInput);
    void started(truestep::RunId run);
    void progressed(const truestep::RunActivity& activity);
    /// The log holds the outcome by now. `message` is empty unless something failed.
    void ended(truestep::RunId run, const QString& message, bool badInput);
    void shutDownDone();

private:
    class Queue;

    ThreadBound<Queue> m_queue;
};

} // namespace truestep
