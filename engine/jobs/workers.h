#pragma once

#include "contract/job.h"
#include "contract/protocol.h"

#include <QTimer>

#include <optional>

class QProcess;

namespace truestep {

/// The one that TRUESTEP_WORKER names, or else the one beside this program.
QString workerProgram();
bool workerIsReplaced();
Error cannotStartWorker(const std::string& reason);

/// Runs a worker that needs no job, and passes on what it reports. It blocks, and throws what the worker fails with.
void askWorker(const QStringList& arguments, std::chrono::milliseconds patience,
               const std::function<void(const Event&)>& received);

/// The worker processes of one run. When one fails or all fall silent, the others are ended; destroying this ends them
/// all.
class Workers {
public:
    struct Callbacks {
        std::function<void(const Event&)> received;
        /// Once, after the last has exited, with the cause if the run failed.
        std::function<void(const std::optional<Error>&)> ended;
    };

    /// Saves the job in its output folder, and starts this machine's ranks. They inherit the locks.
    Workers(const Job& job, const std::vector<FileLock>& locks, Callbacks callbacks);
    ~Workers();

    /// They finish the micro-batch, save a checkpoint and the model, and exit.
    void askToStop();
    void kill();

private:
    /// A failing rank makes the others fail too. The cause is the failure that ranks highest here.
    enum class Blame : std::uint8_t { None, SecondHand, Reported, Explained, Died };

    void readEvents(QProcess& process);
    void exited(QProcess& process, int rank);
    void countSilence();
    /// The end of what the rank has printed, for a message.
    std::string lastOutput(int rank) const;
    void blame(Blame weight, const Error& error);

    Callbacks m_callbacks;
    std::vector<std::unique_ptr<QProcess>> m_processes;
    int m_running = 0;
    bool m_killed = false;
    /// Each rank's output, and its size before this start.
    std::vector<std::pair<fs::path, std::int64_t>> m_logs;
    double m_killsForMemory;
    QTimer m_watch;
    double m_timeout;
    /// In ticks, so that a suspended engine counts none. Loading starts with a credit.
    double m_silentSeconds;
    QTimer m_grace;
    Blame m_blame = Blame::None;
    std::optional<Error> m_error;
};

} // namespace truestep
