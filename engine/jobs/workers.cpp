#include "jobs/workers.h"

#include "base/cpu.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <thread>

namespace truestep {
namespace {

constexpr const char* workerVariable = "TRUESTEP_WORKER";

double killsForMemory()
{
    return systemFigure("/proc/vmstat", "oom_kill");
}

QProcessEnvironment workerEnvironment()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("HF_TOKEN"); // Workers never download, and what they print is kept.
    // OpenMP's idle threads would spin on cores that the kernels' own threads, or other programs, need. Where the
    // kernels run on OpenMP too, they spin across the gaps between operators.
    const bool spins = kernelsRunOnOpenMp();
    for (const auto& [name, value] :
         {std::pair{"GOMP_SPINCOUNT", spins ? "1000" : "0"}, {"KMP_BLOCKTIME", spins ? "30us" : "0"}}) {
        if (!environment.contains(name) && !environment.contains("OMP_WAIT_POLICY"))
            environment.insert(name, value);
    }
    return environment;
}

/// Of a process that did not exit with 0.
std::string exitText(const QProcess& process)
{
    // After a crash, the code is the signal's number.
    return process.exitStatus() == QProcess::CrashExit ? ::strsignal(process.exitCode())
                                                       : Message::tr("exit status %1").arg(process.exitCode()).text();
}

} // namespace

QString workerProgram()
{
    return workerIsReplaced() ? QFileInfo(qEnvironmentVariable(workerVariable)).absoluteFilePath()
                              : QCoreApplication::applicationDirPath() + "/truestep-worker";
}

bool workerIsReplaced()
{
    return !qEnvironmentVariableIsEmpty(workerVariable);
}

Error cannotStartWorker(const std::string& reason)
{
    const Message message = workerIsReplaced()
                                ? Message::tr("Cannot start %1: %2. Correct TRUESTEP_WORKER, or unset it.")
                                : Message::tr("Cannot start %1: %2. Run installer/run to repair the installation.");
    return failure(message.arg(workerProgram().toStdString()).arg(reason));
}

void askWorker(const QStringList& arguments, std::chrono::milliseconds patience,
               const std::function<void(const Event&)>& received)
{
    QProcess process;
    process.setProcessEnvironment(workerEnvironment());
    process.start(workerProgram(), arguments);
    if (!process.waitForFinished(static_cast<int>(patience.count())))
        throw cannotStartWorker(process.errorString().toStdString());
    while (process.canReadLine()) {
        const QByteArray line = process.readLine();
        if (!line.startsWith('{'))
            continue;
        const Event event = decodeEvent(line.toStdString());
        if (const auto* failed = std::get_if<WorkerFailed>(&event))
            throw Error(failed->kind, failed->message);
        received(event);
    }
    if (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return;
    const std::string output = process.readAllStandardError().left(500).trimmed().toStdString();
    throw cannotStartWorker(output.empty() ? exitText(process) : output);
}

Workers::Workers(const Job& job, const std::vector<FileLock>& locks, Callbacks callbacks)
    : m_callbacks(std::move(callbacks)), m_running(job.localRanks()), m_killsForMemory(killsForMemory()),
      m_timeout(job.settings.ddpTimeout), m_silentSeconds(-2 * m_timeout)
{
    const fs::path jobFile = job.outputFolder / Job::fileName;
    job.save(jobFile);
    std::vector<int> descriptors(locks.size());
    std::ranges::transform(locks, descriptors.begin(), &FileLock::descriptor);
    m_grace.setSingleShot(true);
    QObject::connect(&m_grace, &QTimer::timeout, [this] { kill(); });
    QObject::connect(&m_watch, &QTimer::timeout, [this] { countSilence(); });
    // Only a training rank 0 reports steadily.
    if (job.cluster.index == 0 && std::holds_alternative<Training>(job.work))
        m_watch.start(1000);

    for (int rank = 0; rank < job.localRanks(); ++rank) {
        QProcess& process = *m_processes.emplace_back(std::make_unique<QProcess>());
        const fs::path log = job.outputFolder / ("worker-" + std::to_string(rank) + ".log");
        process.setProcessEnvironment(workerEnvironment());
        m_logs.emplace_back(log, QFileInfo(log).size());
        process.setStandardErrorFile(QString::fromStdString(log), QIODevice::Append);
        process.setChildProcessModifier([descriptors] {
            // Ctrl-C in the terminal is for the engine, which decides what it means.
            ::setsid();
            for (const int lock : descriptors)
                ::fcntl(lock, F_SETFD, 0);
        });
        const auto onExit = [this, &process, rank] { exited(process, rank); };
        QObject::connect(&process, &QProcess::readyReadStandardOutput, &m_grace,
                         [this, &process] { readEvents(process); });
        QObject::connect(&process, &QProcess::finished, &m_grace, onExit, Qt::QueuedConnection);
        QObject::connect(
            &process, &QProcess::errorOccurred, &m_grace,
            [onExit](QProcess::ProcessError error) {
                if (error == QProcess::FailedToStart)
                    onExit();
            },
            Qt::QueuedConnection);
        process.start(workerProgram(),
                      {"--job", QString::fromStdString(jobFile), "--rank", QString::number(rank), "--supervised"});
    }
}

Workers::~Workers()
{
    kill();
    for (const auto& process : m_processes) {
        process->disconnect();
        process->waitForFinished();
    }
}

void Workers::askToStop()
{
    for (const auto& process : m_processes) {
        if (process->state() != QProcess::NotRunning)
            process->write("stop\n");
    }
}

void Workers::kill()
{
    m_killed = true;
    for (const auto& process : m_processes)
        process->kill();
}

void Workers::readEvents(QProcess& process)
{
    constexpr std::chrono::milliseconds rest{10};
    bool quickSteps = false;
    while (process.canReadLine()) {
        m_silentSeconds = 0;
        try {
            const Event event = decodeEvent(process.readLine().toStdString());
            if (const auto* step = std::get_if<StepRecord>(&event))
                quickSteps = std::chrono::duration<double>(step->seconds) < rest;
            const auto* failed = std::get_if<WorkerFailed>(&event);
            process.setProperty("explained", failed != nullptr);
            if (failed)
                blame(failed->secondHand                     ? Blame::SecondHand
                      : failed->kind == Error::Kind::Failure ? Blame::Reported
                                                             : Blame::Explained,
                      Error(failed->kind, failed->message));
            else
                m_callbacks.received(event);
        } catch (const std::exception&) {
            blame(Blame::Reported, currentError());
        }
    }
    // Waking for each of hundreds of steps a second would take a core from the workers every time.
    if (quickSteps)
        std::this_thread::sleep_for(rest);
}

void Workers::exited(QProcess& process, int rank)
{
    readEvents(process);
    const int code = process.exitCode(); // The signal's number, after a crash.
    const bool crashed = process.exitStatus() == QProcess::CrashExit;
    if (process.error() == QProcess::FailedToStart) {
        blame(Blame::Died, cannotStartWorker(process.errorString().toStdString()));
    } else if (crashed && code == SIGKILL) {
        if (!m_killed && killsForMemory() > m_killsForMemory)
            blame(Blame::Died,
                  {Error::Kind::OutOfMemory, Message::tr("The system killed the worker of rank %1 for want of memory. "
                                                         "Lower micro_batch_size, or close other programs.")
                                                 .arg(rank)});
        else if (!m_killed)
            blame(Blame::Died, failure(Message::tr("The worker of rank %1 was killed. Resume the run to go on.%2")
                                           .arg(rank)
                                           .arg(lastOutput(rank))));
    } else if (crashed || code != 0) {
        blame(crashed                                  ? Blame::Died
              : process.property("explained").toBool() ? Blame::None
                                                       : Blame::Reported,
              failure(Message::tr("The worker of rank %1 ended unexpectedly (%2). Resume the run to go on.%3")
                          .arg(rank)
                          .arg(exitText(process))
                          .arg(lastOutput(rank))));
    }
    if (--m_running == 0)
        m_callbacks.ended(m_error);
}

void Workers::countSilence()
{
    if (++m_silentSeconds <= m_timeout || m_error)
        return;
    std::string output;
    for (int rank = 0; rank < std::ssize(m_logs); ++rank)
        output += lastOutput(rank);
    blame(Blame::Died, failure(Message::tr("The workers got no further for %1 seconds, and were ended. Resume the run; "
                                           "if its passes take that long, with a higher ddp_timeout.%2")
                                   .arg(m_timeout)
                                   .arg(output)));
}

std::string Workers::lastOutput(int rank) const
{
    const auto& [path, start] = m_logs[rank];
    QFile log(path);
    constexpr qint64 shownBytes = 600;
    const bool readable = log.open(QFile::ReadOnly) && log.seek(std::max<qint64>(start, log.size() - shownBytes));
    const QString end = readable ? QString::fromUtf8(log.readAll()).trimmed() : QString();
    return end.isEmpty() ? ""
                         : "\n" + Message::tr("The end of %1:\n%2").arg(path.string()).arg(end.toStdString()).text();
}

void Workers::blame(Blame weight, const Error& error)
{
    // A moment for the others to say what they saw.
    if (!m_error)
        m_grace.start(500);
    if (weight > m_blame) {
        m_blame = weight;
        m_error = error;
    }
}

} // namespace truestep
