#pragma once

#include "runlog/run_curves.h"

namespace truestep {

/// A connection to the log, for one thread. Any number of threads and processes may have one.
class RunLog {
public:
    explicit RunLog(Home home);

    const Home& home() const { return m_home; }
    HistoryLog history() const { return HistoryLog(m_database); }
    StepBlocks blocks() const { return StepBlocks(m_database); }
    /// `work` sees one moment of the log.
    void snapshot(const std::function<void()>& work) const { m_database.snapshot(work); }
    /// All of `work` or none of it.
    void atOnce(const std::function<void()>& work) const { m_database.write(work); }

    /// It reads only those that differ from the `known` ones.
    RunList runs(const RunList& known = {}) const;
    /// Nothing if there is no such run.
    std::optional<std::int64_t> versionOf(RunId id) const;
    bool has(RunId id) const { return versionOf(id).has_value(); }
    RunRecord run(RunId id) const;
    /// By id or name. Throws if there is none.
    RunRecord find(const std::string& idOrName) const;
    RunCurves curves(const RunRecord& run, const CurveOptions& options) const;
    /// Changes whenever another connection has written.
    std::int64_t revision() const;
    void requireFreeName(const std::string& name) const;

    struct NewRun {
        RunId id;
        FileLock lock;
    };
    /// Queued, and locked before anyone can see it. With a `stem`, or without a name, it gets a name that is free.
    NewRun create(RunSettings settings, const std::string& stem = {}) const;
    void annotate(RunId id, const RunNotes& notes) const;
    /// In their order.
    std::vector<RunId> queued() const;
    /// Lets two runs change places in the queue.
    void swapTurns(RunId first, RunId second) const;
    void setState(RunId id, const char* state) const;

    void setPrepared(RunId id, const RunSettings& resolved, const RunFacts& facts, std::int64_t totalSteps) const;
    /// Returns once all that is written would outlast a power cut.
    void sync() const;
    /// Ends the run unless it has ended, and records its model if one was saved.
    void finish(RunId id, const std::string& state, const std::string& error = {}) const;
    /// The caller holds its lock, for these two.
    void requeue(RunId id) const;
    void remove(RunId id) const;

    /// 0 if that has not been imported.
    RunId importedFrom(const std::string& source) const;
    /// Of the `run` it takes id, source, state, time of creation, total steps and the imported settings.
    void setImported(const RunRecord& run) const;

    /// Asks for `paused` or `stopped`, from any process. A queued run is there at once.
    void requestEnd(RunId id, const std::string& state) const;
    /// Empty if there is no request.
    std::string requestedEnd(RunId id) const;
    /// Ends the runs that are preparing or running, and that nobody owns. True if there were any.
    bool noticeInterrupted() const;

private:
    class RecordReader;

    std::vector<RunId> idsWhere(const std::string& condition) const;
    bool nameTaken(const std::string& name) const;

    Home m_home;
    Database m_database;
};

Error nameInUse(const std::string& name);
/// Its name, or else one made of its model and its data.
std::string nameOrUsual(const RunSettings& settings);
/// Without those that an imported run's log does not tell.
Json knownSettings(const RunRecord& run);

} // namespace truestep
