#include "jobs/launcher.h"

#include "contract/plan.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace truestep {

namespace {

/// "gpu[07-09,12],cpu1" -> "gpu07".
QString firstSlurmHost(QString hosts)
{
    static const QRegularExpression range(R"(\[(\d+)[^\]]*\])");
    return hosts.replace(range, "\\1").section(',', 0, 0);
}

/// In `srun --pty bash`, one task is the user's shell, and the others run no Truestep. A step that is started from
/// there inherits SLURM_PTY_PORT, but its tasks read no terminal.
bool isTypedInSlurmShell(const QProcessEnvironment& environment)
{
    const qint64 task = environment.value("SLURM_TASK_PID").toLongLong();
    if (!environment.contains("SLURM_PTY_PORT") || environment.value("SLURM_PROCID", "0") != "0" ||
        task == QCoreApplication::applicationPid())
        return false;
    std::error_code unknown;
    const fs::path input = fs::read_symlink("/proc/" + std::to_string(task) + "/fd/0", unknown);
    return unknown || input.string().starts_with("/dev/pts/");
}

} // namespace

Launcher Launcher::fromEnvironment(const QProcessEnvironment& environment)
{
    const auto number = [&](const char* name, int low, int high, const QString& absent = {}) {
        bool valid = false;
        const int value = environment.value(name, absent).toInt(&valid);
        if (!valid || value < low || value > high)
            throw badInput(Message::tr("The launcher's %1 is \"%2\". It must be a number from %3 to %4.")
                               .arg(name)
                               .arg(environment.value(name).toStdString())
                               .arg(low)
                               .arg(high));
        return value;
    };
    constexpr int mostProcesses = 4096;
    constexpr int highestPort = 65535;
    // torchrun may itself run under Slurm. A batch script has SLURM_NTASKS too, but only srun starts that many.
    const bool torchrun = environment.contains("WORLD_SIZE") && environment.contains("RANK");
    Launcher launcher;
    if (!torchrun && isTypedInSlurmShell(environment))
        return launcher;
    Cluster& cluster = launcher.cluster;
    cluster.processes = number(torchrun ? "WORLD_SIZE" : "SLURM_STEP_NUM_TASKS", 1, mostProcesses, "1");
    if (cluster.processes == 1)
        return launcher;

    cluster.index = number(torchrun ? "RANK" : "SLURM_PROCID", 0, cluster.processes - 1);
    launcher.localIndex = number(torchrun ? "LOCAL_RANK" : "SLURM_LOCALID", 0, mostProcesses, "0");
    cluster.localProcesses =
        torchrun
            ? number("LOCAL_WORLD_SIZE", 1, mostProcesses, "1")
            : static_cast<int>(divideRoundingUp(cluster.processes, number("SLURM_STEP_NUM_NODES", 1, mostProcesses)));
    const QString slurmHost = torchrun ? "" : firstSlurmHost(environment.value("SLURM_STEP_NODELIST"));
    cluster.host = environment.value("MASTER_ADDR", slurmHost).toStdString();
    if (cluster.host.empty())
        throw badInput(Message::tr("The launcher names no first machine. Set MASTER_ADDR."));
    // Two of Slurm's steps on one machine must not meet each other.
    const auto step =
        environment.value("SLURM_JOB_ID").toULongLong() * 31 + environment.value("SLURM_STEP_ID").toULongLong();
    cluster.port = number("MASTER_PORT", 1, highestPort, torchrun ? "" : QString::number(20000 + step % 10000));
    cluster.launcherListens = environment.value("TORCHELASTIC_USE_AGENT_STORE") == "True";
    return launcher;
}

} // namespace truestep
