#pragma once

#include "jobs/background_job.h"
#include "jobs/workers.h"
#include "runs/attempt.h"

namespace truestep {

/// What a run is doing between the steps in the log.
struct RunActivity {
    RunId run = 0;
    std::variant<Activity, PassBegun> doing;
    /// `paused` or `stopped`, once it has been asked to end.
    std::optional<RunState> ending{};
};

/// A run whose turn may come.
struct ClaimedRun {
    FileLock lock;
    PlacementChange change{};
    /// For a resumed run, the state to go back to if it is refused.
    std::optional<RunState> stateBefore{};
};

/// Engine thread only. Takes one run from preparing to its end, and logs it.
class ActiveRun {
public:
    struct Callbacks {
        std::function<void(const RunActivity&)> progressed;
        /// Once, when the log holds the end. The run may be destroyed after it returns, not within it.
        std::function<void(const std::optional<Error>&)> ended;
    };

    static constexpr std::chrono::milliseconds logInterval{80};

    ActiveRun(const RunLog& log, RunId id, ClaimedRun claim, Launcher launcher, Callbacks callbacks);

    RunId id() const { return m_id; }
    /// Saves a checkpoint and the weights, and ends in this state.
    void askToEnd(RunState state);
    /// Ends the workers at once, with nothing saved.
    void abort();

private:
    void prepare(const PlacementChange& change);
    void launchWhenGpusAreFree();
    void receive(const Event& event);
    void workersEnded(const std::optional<Error>& error);
    /// After the last step.
    void scoreAndFinish();
    void tick();
    void flush();
    void prune();
    /// Logs the end, unless another program has the log locked. The next tick then tries again.
    void tryToEnd();
    void end(RunState state, std::optional<Error> error = {});
    /// Ends the run with the error if `work` throws.
    void guarded(const std::function<void()>& work);
    void fail(const Error& error);

    const RunLog& m_log;
    RunId m_id;
    Launcher m_launcher;
    Callbacks m_callbacks;
    std::optional<RunState> m_stateBefore;
    /// The run's, then its GPUs'.
    std::vector<FileLock> m_locks;
    FileLock m_engineLock;

    BackgroundJob<Attempt> m_preparing;
    BackgroundJob<RunHistory> m_scoring;
    /// From the end of preparing.
    std::optional<Attempt> m_attempt;
    std::unique_ptr<Workers> m_workers;
    std::optional<PassBegun> m_lastPass;
    std::optional<ModelSaved> m_saved;

    QTimer m_tick;
    RunHistory m_unwritten;
    std::optional<Error> m_logFailure;
    RunActivity m_activity;
    /// Starting again after memory ran out does not repeat them.
    bool m_noticesLogged = false;
    /// The workers have saved weights since the last pruning.
    bool m_pruningDue = false;
    struct End {
        RunState state;
        std::optional<Error> error;
    };
    /// Set once the run has ended. The log may not hold that yet.
    std::optional<End> m_end;
    bool m_aborted = false;
};

} // namespace truestep
