#include "base/random.h"
#include "contract/checkpoint.h"
#include "tests/support/program.h"

#include <QDir>
#include <QElapsedTimer>
#include <QThread>

#include <csignal>

using namespace truestep;

/// Kills runs at random moments. tests/soak gives it many more than CI does.
class SoakTest : public ProgramTest {
    Q_OBJECT

    static QStringList training()
    {
        return {"train",
                "--example",
                "--max_steps",
                "60",
                "--save_steps",
                "3",
                "--eval_steps",
                "10",
                "--eval_fraction",
                "0.02",
                "--devices",
                "cpu,cpu",
                "--load_best_model_at_end",
                "--precision",
                "fp32"};
    }

    bool isSaving(RunId id) const
    {
        return !QDir(Checkpoint::of(m_scratch->home().runFolder(id), 0).folder.parent_path())
                    .entryList({"*.part"}, QDir::Dirs)
                    .isEmpty();
    }

    /// False if the run got to its end first.
    bool killAtRandom(QProcess& process, RunId id, RandomKey key, qint64 longest)
    {
        if (process.waitForFinished(static_cast<int>(key.with("moment").bits() % longest)))
            return false;
        while (key.with("in a save").uniform() < 0.4 && !isSaving(id)) {
            if (process.waitForFinished(1))
                return false;
        }
        QList<qint64> victims = workers();
        enum Whom : std::uint8_t { Engine, OneWorker, All };
        const auto whom = victims.isEmpty() ? Engine : static_cast<Whom>(key.with("whom").bits() % 3);
        if (whom == OneWorker)
            victims = {victims[static_cast<qsizetype>(key.with("which").bits() % victims.size())]};
        else
            victims = QList{process.processId()} + (whom == All ? victims : QList<qint64>());
        m_inSaves += isSaving(id) ? 1 : 0;
        for (const qint64 victim : victims)
            ::kill(static_cast<pid_t>(victim), SIGKILL);
        ++m_kills.at(whom);
        return true;
    }

    int kills() const { return m_kills[0] + m_kills[1] + m_kills[2]; }

    std::array<int, 3> m_kills{};
    int m_inSaves = 0;

private slots:
    void killedRunsEndAsAnUndisturbedOne()
    {
        useNewHome();
        const int wanted = qEnvironmentVariable("TRUESTEP_SOAK_KILLS", "10").toInt();
        const RandomKey seed(qEnvironmentVariableIntValue("TRUESTEP_SOAK_SEED"));
        QElapsedTimer timer;
        timer.start();
        QCOMPARE(run(training()).status, 0);
        const qint64 duration = timer.elapsed();

        int runs = 0;
        for (std::int64_t attempt = 0; kills() < wanted; ++runs) {
            // A kill may come before the log has the run.
            const auto newest = [&] { return *log().runs().back(); };
            const RunId before = newest().id;
            while (newest().id == before || newest().state != RunState::Finished) {
                QProcess process;
                start(process,
                      newest().id == before ? training() : QStringList{"resume", QString::number(newest().id)});
                const bool killed = kills() < wanted && killAtRandom(process, std::max(newest().id, before + 1),
                                                                     seed.with(attempt++), duration * 2 / 3);
                const Result result = finish(process);
                QVERIFY2(killed || result.status == 0, qPrintable(result.errors));
            }
            verifySameRun(newest().id, 1);
            if (QTest::currentTestFailed())
                return;
        }
        QVERIFY(QTest::qWaitFor([&] { return workers().isEmpty(); }, patience));
        qInfo("%d runs: killed the engine %d times, one worker %d times and all %d times; %d of those in a save", runs,
              m_kills[0], m_kills[1], m_kills[2], m_inSaves);
    }
};

const Suite<SoakTest> soakSuite("soak");
#include "soak_test.moc"
