#include "jobs/preparation.h"
#include "tests/support/stand_in_worker.h"

using namespace truestep;

class LauncherTest : public QObject {
    Q_OBJECT

    static Launcher launcherOf(const QString& assignments)
    {
        QProcessEnvironment environment;
        for (const QString& each : assignments.split(' '))
            environment.insert(each.section('=', 0, 0), each.section('=', 1));
        return Launcher::fromEnvironment(environment);
    }

    static std::string devicesOf(const Launcher& launcher, size_t gpus)
    {
        return placedOn(Devices::judge(cuda13Hardware(std::vector(gpus, cards::a100))), defaultSettings(), launcher)
            .devices;
    }

private slots:
    void aCommandTypedInSlurmsShellIsAlone()
    {
        QProcessEnvironment environment;
        for (const auto& [name, value] : {std::pair{"SLURM_STEP_NUM_TASKS", "4"},
                                          {"SLURM_STEP_NUM_NODES", "2"},
                                          {"SLURM_PROCID", "0"},
                                          {"SLURM_STEP_NODELIST", "n[1-2]"},
                                          {"SLURM_PTY_PORT", "4000"}})
            environment.insert(name, value);
        QCOMPARE(Launcher::fromEnvironment(environment).cluster.processes, 1);
        environment.insert("SLURM_TASK_PID", QString::number(QCoreApplication::applicationPid()));
        QCOMPARE(Launcher::fromEnvironment(environment).cluster.processes, 4);
        QCOMPARE(Launcher::fromEnvironment(environment).cluster.localProcesses, 2);
    }

    void torchrunWinsOverSlurm()
    {
        const Launcher launcher = launcherOf(
            "WORLD_SIZE=8 RANK=6 LOCAL_RANK=2 LOCAL_WORLD_SIZE=4 MASTER_ADDR=a MASTER_PORT=5 SLURM_STEP_NUM_TASKS=2");
        QVERIFY(launcher.cluster.processes == 8 && launcher.cluster.index == 6 && launcher.cluster.port == 5);
        QCOMPARE(devicesOf(launcher, 4), "cuda:2");
        QCOMPARE(devicesOf(launcher, 1), "cuda:0");
        QCOMPARE(resolveTexts({{"devices", "cpu"}, {perDeviceKey, "3"}}, launcher).batchSize, 24);
        QCOMPARE(
            resolveTexts({{"devices", "cpu"}, {perDeviceKey, "3"}, {"parallelism", "pipeline"}}, launcher).batchSize,
            3);
    }

    void slurm()
    {
        const Launcher launcher = launcherOf("SLURM_STEP_NUM_TASKS=3 SLURM_STEP_NUM_NODES=3 SLURM_PROCID=1 "
                                             "SLURM_JOB_ID=77 SLURM_STEP_NODELIST=gpu[07-08,12],cpu1");
        QCOMPARE(launcher.cluster.host, "gpu07");
        QCOMPARE(devicesOf(launcher, 2), "cuda:0,cuda:1");
        // A batch script that does not use srun is one process.
        QCOMPARE(launcherOf("SLURM_NTASKS=4 SLURM_PROCID=0").cluster.processes, 1);
    }

    void processesShareOutOnlyTheUsableCards()
    {
        const Devices devices = Devices::judge(cuda13Hardware({cards::v100, cards::a100, cards::v100, cards::a100}));
        const auto placed = [&](const Launcher& launcher) {
            return placedOn(devices, defaultSettings(), launcher).devices;
        };
        QCOMPARE(placed({}), "cuda:1,cuda:3");
        QCOMPARE(placed({.cluster = {.localProcesses = 2}, .localIndex = 0}), "cuda:1");
        QCOMPARE(placed({.cluster = {.localProcesses = 2}, .localIndex = 1}), "cuda:3");
    }

    void refusals()
    {
        VERIFY_CONTAINS(errorOf([] { launcherOf("WORLD_SIZE=2 RANK=2"); }), "RANK is \"2\"");
        VERIFY_CONTAINS(errorOf([] { launcherOf("WORLD_SIZE=2 RANK=1"); }), "Set MASTER_ADDR");
    }
};

const Suite<LauncherTest> launcherSuite("launcher");
#include "launcher_test.moc"
