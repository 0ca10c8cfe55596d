#pragma once

#include "core/protocol.h"
#include "core/settings.h"
#include "runlog/database.h"
#include "runlog/home.h"

namespace truestep {

namespace run_state {
inline constexpr const char* queued = "queued";
inline constexpr const char* preparing = "preparing";
inline constexpr const char* running = "running";
inline constexpr const char* paused = "paused";
inline constexpr const char* finished = "finished";
inline constexpr const char* stopped = "stopped";
inline constexpr const char* interrupted = "interrupted";
inline constexpr const char* failed = "failed";
} // namespace run_state

/// What preparing a run found.
struct RunFacts {
    std::int64_t trainExamples = 0;
    std::int64_t evalExamples = 0;
    std::int64_t classes = 0;
    std::int64_t skippedRows = 0;
    std::int64_t truncatedRows = 0;
    /// By `drop_duplicates`.
    std::int64_t droppedRows = 0;
    std::int64_t tokenBudget = 0;
    /// Those that a launcher started, each with the run's `devices`. 0 counts as 1.
    std::int64_t processes = 0;

    bool operator==(const RunFacts&) const = default;
};

struct RunRecord {
    RunId id = 0;
    std::string state;
    /// ISO 8601, in UTC.
    std::string createdAt;
    RunSettings settings;
    RunFacts facts;
    std::int64_t totalSteps = 0;
    std::string modelDir;
    std::string error;
    /// How often its history has been cut back to a checkpoint.
    std::int64_t rewinds = 0;

    /// The latest of each. NaN if there is none.
    std::int64_t lastStep = 0;
    double loss = 0;
    double evalLoss = 0;
    double evalAccuracy = 0;

    bool active() const
    {
        return state == run_state::queued || state == run_state::preparing || state == run_state::running;
    }
    bool resumable() const { return !state.empty() && !active() && state != run_state::finished; }
};

struct RunHistory {
    std::vector<StepRecord> steps;
    /// By step.
    std::vector<MetricRecord> metrics;
    std::vector<RunEvent> events;

    /// Takes it if it is one of these.
    void add(const Event& event);
};

/// A connection to the log, for one thread. Any number of threads and processes may have one.
class RunLog {
public:
    explicit RunLog(Home home);

    const Home& home() const { return m_home; }

    /// The newest first.
    std::vector<RunRecord> runs() const;
    bool has(RunId id) const;
    RunRecord run(RunId id) const;
    /// By id or name. Throws if there is none.
    RunRecord find(const std::string& idOrName) const;
    /// The steps after `afterStep`, the metrics after `afterMetricStep`, and the events after the first `eventsKnown`.
    RunHistory history(RunId id, std::int64_t afterStep = 0, std::int64_t afterMetricStep = -1,
                       std::int64_t eventsKnown = 0) const;
    /// Changes whenever another connection has written.
    std::int64_t revision() const;
    void requireFreeName(const std::string& name) const;

    struct NewRun {
        RunId id;
        FileLock lock;
    };
    /// Queued, and locked before anyone can see it. A run without a name gets one.
    NewRun create(RunSettings settings) const;
    std::vector<RunId> queued() const;
    void setState(RunId id, const char* state) const;

    void setPrepared(RunId id, const RunSettings& resolved, const RunFacts& facts, std::int64_t totalSteps) const;
    /// What is there already stays as it is.
    void append(RunId id, const RunHistory& history) const;
    /// Removes what came after `step`, and its own metrics unless it was `evaluated`.
    void rewind(RunId id, std::int64_t step, bool evaluated) const;
    /// Returns once all that is written would outlast a power cut.
    void sync() const;
    /// Ends the run unless it has ended, and records its model if one was saved.
    void finish(RunId id, const std::string& state, const std::string& error = {}) const;
    /// The caller holds its lock, for these two.
    void requeue(RunId id) const;
    void remove(RunId id) const;

    /// Asks for `paused` or `stopped`, from any process. A queued run is there at once.
    void requestEnd(RunId id, const std::string& state) const;
    /// Empty if there is no request.
    std::string requestedEnd(RunId id) const;
    /// Marks as interrupted the runs that are preparing or running, and that nobody owns. True if there were any.
    bool noticeInterrupted() const;

private:
    std::vector<RunRecord> select(Statement query) const;
    std::vector<RunId> idsWhere(const std::string& condition) const;
    bool nameTaken(const std::string& name) const;

    Home m_home;
    Database m_database;
};

Error nameInUse(const std::string& name);
Json factsToJson(const RunFacts& facts);

} // namespace truestep
