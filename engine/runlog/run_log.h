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

    /// False on a full or read-only disk. It stays so for this connection.
    bool writable() const { return m_database.writable(); }
    /// Opens the log anew if its file has been removed, with the runs restored. With `retriesWriting`, also if it could
    /// only be read: a full disk may have room again. True if it did.
    bool reopenIfStale(bool retriesWriting = false) const;
    /// `work` throws `BusyDatabase` at once if another program has the log locked.
    void unlessBusy(const std::function<void()>& work) const
    {
        m_database.withPatience(std::chrono::milliseconds(20), work);
    }

    /// Measuring walks each run's folder.
    enum class Sizes : std::uint8_t { Measured, Unmeasured };
    /// It reads only those that differ from the `known` ones.
    RunList runs(const RunList& known = {}, Sizes sizes = Sizes::Measured) const;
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
    /// Every `model` that is a folder, once.
    std::vector<std::string> modelFolders() const;
    std::vector<RunId> runsOfModel(const std::string& model) const;
    /// Those whose settings hold this text anywhere.
    std::vector<RunId> runsMentioning(const std::string& text) const;
    std::vector<RunId> unstartedBranchesOf(RunId parent) const;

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
    void setState(RunId id, RunState state) const;

    void setPrepared(RunId id, const RunSettings& resolved, const RunFacts& facts, std::int64_t totalSteps) const;
    /// Returns once all that is written would outlast a power cut.
    void sync() const;
    /// Ends the run unless it has ended, tidies its folder and records its model. Its workers must be gone.
    void finish(RunId id, RunState state, const std::string& error = {}) const;
    void recordModel(const RunRecord& run) const;
    /// Adds what the run's workers reported and the log lacks.
    void logJournal(RunId id) const;
    /// Copies the rows of a run into its folder. False if it cannot.
    bool backUp(RunId id) const;
    /// The same for changed runs that are not training, for a fifth of a second at most. True if it has done any.
    bool backUpChanged() const;
    /// The caller holds its lock, for these two.
    void requeue(RunId id) const;
    void remove(RunId id) const;

    /// The newest first.
    std::vector<RunId> importedFrom(const std::string& source) const;
    /// Of the `run` it takes id, source, state, time of creation, total steps and the imported settings.
    void setImported(const RunRecord& run) const;

    // By the hash of a file's content.
    void rememberExport(const std::string& hash) const;
    bool isExport(const std::string& hash) const;

    /// Asks for `paused` or `stopped`, from any process. A queued run is there at once.
    void requestEnd(RunId id, RunState state) const;
    /// Empty if there is no request.
    std::optional<RunState> requestedEnd(RunId id) const;
    /// Ends the runs that are preparing or running, and that nobody owns. True if there were any.
    bool noticeInterrupted() const;

private:
    class RecordReader;

    template <class... Values>
    std::vector<RunId> idsWhere(const std::string& condition, const Values&... values) const;
    bool nameTaken(const std::string& name) const;

    Home m_home;
    mutable Database m_database;
    /// The states of runs that nobody owns, where they could not be written.
    mutable std::map<RunId, RunState> m_abandoned;
};

Error nameInUse(const std::string& name);
/// Its name, or else one made of its model and its data.
std::string nameOrUsual(const RunSettings& settings);
/// Without those that an imported run's log does not tell.
Json knownSettings(const RunRecord& run);

} // namespace truestep
