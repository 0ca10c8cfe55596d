#pragma once

#include "runlog/run_log.h"
#include "tests/support/fixtures.h"

#include <QProcess>

namespace truestep {

/// What the suites that run the built program share. Each test has a home of its own.
class ProgramTest : public QObject {
protected:
    static constexpr int patience = 120'000;

    struct Result {
        int status;
        QString output;
        QString errors;

        Json json() const { return Json::parse(output.toStdString()); }
    };

    void useNewHome()
    {
        m_scratch = std::make_unique<Scratch>();
        qputenv("TRUESTEP_HOME", m_scratch->home().root.c_str());
    }

    static void start(QProcess& process, const QStringList& arguments)
    {
        process.start(QCoreApplication::applicationDirPath() + "/truestep", arguments);
    }

    static Result finish(QProcess& process)
    {
        process.closeWriteChannel();
        const bool exited = (process.state() == QProcess::NotRunning || process.waitForFinished(patience)) &&
                            process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    static Result run(const QStringList& arguments, const QByteArray& input = {})
    {
        QProcess process;
        start(process, arguments);
        process.write(input);
        return finish(process);
    }

    RunLog log() const { return RunLog(m_scratch->home()); }
    RunRecord record(RunId id = 1) const { return log().run(id); }
    QList<qint64> workers() const { return workersOf(m_scratch->home()); }

    /// Until the run has logged a step past this one.
    void awaitStep(RunId id, std::int64_t step) const
    {
        const RunLog watched = log();
        QVERIFY(QTest::qWaitFor([&] { return watched.has(id) && watched.run(id).lastStep > step; }, patience));
    }

    /// The same weights, to the bit, and the same log but for the clock.
    void verifySameRun(RunId id, RunId undisturbed) const
    {
        QCOMPARE(record(id).state, RunState::Finished);
        QVERIFY(contentOf(record(id).modelDir + "/model.safetensors") ==
                contentOf(record(undisturbed).modelDir + "/model.safetensors"));
        const Database database(m_scratch->home().log());
        for (const std::string rows : {"step, epoch, micro_batches, examples, tokens, targets, loss, learning_rate, "
                                       "grad_norm, status FROM steps",
                                       "step, name, value FROM metrics"}) {
            const std::string select = "SELECT " + rows + " WHERE run_id = ?";
            const std::string lacking = QString("SELECT count(*) FROM (%1 EXCEPT %1)").arg(text(select)).toStdString();
            QCOMPARE(database.number(lacking, id, undisturbed) + database.number(lacking, undisturbed, id), 0);
        }
        QCOMPARE(database.number("SELECT count(*) FROM pragma_integrity_check WHERE integrity_check = 'ok'"), 1);
    }

    std::unique_ptr<Scratch> m_scratch;
};

} // namespace truestep
