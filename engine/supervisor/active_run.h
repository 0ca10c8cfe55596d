#pragma once

#include "supervisor/background_job.h"
#include "supervisor/preparation.h"
#include "supervisor/workers.h"

namespace truestep {

/// What a run is doing between the steps in the log.
struct RunActivity {
    RunId run = 0;
    std::variant<Activity, PassBegun> doing;
    bool stopping = false;
};

/// Engine thread only. Takes one run from preparing to its end, and logs it.
class ActiveRun {
public:
    struct Callbacks {
        std::function<void(const RunActivity&)> progressed;
        /// Once, when the log holds the end. The run may be destroyed after it returns, not within it.
        std::function<void(const std::optional<Error>&)> ended;
    };

    ActiveRun(const RunLog& log, RunId id, FileLock lock, const Launcher& launcher, Callbacks callbacks);

    RunId id() const { return m_id; }
    /// Keeps the weights.
    void stop();
    /// Ends the workers at once, with nothing saved.
    void abort();

private:
    void prepare(const Launcher& launcher);
    void launchWhenGpusAreFree();
    void receive(const Event& event);
    void tick();
    void flush();
    void end(const char* state, std::optional<Error> error = {});
    /// Fails the run if `work` throws.
    void guarded(const std::function<void()>& work);

    const RunLog& m_log;
    RunId m_id;
    Callbacks m_callbacks;
    std::vector<FileLock> m_locks;
    BackgroundJob<Preparation> m_preparing;
    /// From the end of preparing until the launch.
    std::optional<Preparation> m_waiting;
    std::unique_ptr<Workers> m_workers;
    QTimer m_tick;
    RunHistory m_unwritten;
    RunActivity m_activity;
    const char* m_outcome = run_state::interrupted;
    bool m_ended = false;
};

} // namespace truestep
