#include "runlog/run_log.h"
#include "tests/support/fixtures.h"

#include <QProcess>

#include <csignal>

using namespace truestep;

class CommandLineTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;
    std::unique_ptr<Scratch> m_scratch;

    struct Result {
        int status;
        QString output;
        QString errors;

        Json json() const { return Json::parse(output.toStdString()); }
    };

    static void start(QProcess& process, const QStringList& arguments)
    {
        process.start(QCoreApplication::applicationDirPath() + "/truestep", arguments);
    }

    static Result finish(QProcess& process)
    {
        const bool exited = (process.state() == QProcess::NotRunning || process.waitForFinished(patience)) &&
                            process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    static Result run(const QStringList& arguments)
    {
        QProcess process;
        start(process, arguments);
        return finish(process);
    }

    RunRecord record() const { return RunLog(m_scratch->home()).run(1); }

    /// A run on two ranks that would go on for hours.
    void startEndless(QProcess& process) const
    {
        start(process, {"train", "--example", "--name", "endless", "--max_steps", "9000000", "--devices", "cpu,cpu"});
        QTRY_VERIFY_WITH_TIMEOUT(!RunLog(m_scratch->home()).runs().empty() && record().lastStep > 2, patience);
        QCOMPARE(workersOf(m_scratch->home()).size(), 2);
    }

    void verifyEnded(const char* state, bool withWeights) const
    {
        QTRY_VERIFY_WITH_TIMEOUT(workersOf(m_scratch->home()).isEmpty(), patience);
        const Json shown = run({"show", "endless", "--json"}).json();
        QCOMPARE(shown["state"].get<std::string>(), state);
        QCOMPARE(fs::exists(record().modelDir + "/model.safetensors"), withWeights);
        QCOMPARE(std::ssize(RunLog(m_scratch->home()).history(1).steps), record().lastStep);
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        qputenv("TRUESTEP_HOME", m_scratch->home().root.c_str());
    }

    void theExampleLearnsAndItsModelTrainsOn()
    {
        const Result first = run({"train", "--example", "--json", "--precision", "fp32"});
        QVERIFY2(first.status == 0, qPrintable(first.errors));
        const Json trained = first.json();
        QVERIFY(trained["state"] == "finished" && trained["last_step"] == trained["total_steps"] &&
                trained["eval_accuracy"] > 0.9);

        const fs::path file = m_scratch->write(
            "run.yaml",
            "train_file: home/example/tickets.csv\nmax_steps: 9\nprecision: fp32\nper_device_train_batch_size: 3\n");
        const Result second = run({"train", text(file), "--json", "--model", text(trained["model_dir"]),
                                   "--max-steps=1", "--devices", "cpu,cpu"});
        QVERIFY2(second.status == 0, qPrintable(second.errors));
        QVERIFY(second.json()["total_steps"] == 1 && second.json()["settings"]["batch_size"] == 6);
        const RunHistory history = RunLog(m_scratch->home()).history(2);
        const auto untrained = std::ranges::find(history.metrics, "eval/loss", &MetricRecord::name);
        QVERIFY(std::abs(untrained->value - trained["eval_loss"].get<double>()) < 1e-5);

        QCOMPARE(run({"runs", "--json"}).json().size(), 2);
        VERIFY_CONTAINS(run({"runs"}).output, "tiny-bert-tickets");
        QCOMPARE(run({"export", "1", "2", "--output", text(m_scratch->path("both.json"))}).status, 0);
        QCOMPARE(readJsonFile(m_scratch->path("both.json"))["runs"][1]["steps"].size(), 1);
    }

    void badInputLeavesNoRun()
    {
        const QList<std::pair<QStringList, QString>> cases{
            {{"train"}, "model is not set"},
            {{"train", "--example", "--train_file", "/no/such.csv"}, "There is no file /no/such.csv"},
            {{"train", "--example", "--label_column", "kind"}, "Set label_column to one of: text, label"},
            {{"train", "--example", "--learnin_rate", "1"}, "Did you mean learning_rate?"},
            {{"train", "--example", "--devices", "cuda:63"}, "cuda:63"},
            {{"train", "--example", "--batch_size"}, "Missing value"},
            {{"show", "nothing"}, "There is no run"},
            {{"export"}, "truestep export RUN"},
            {{"fly"}, "There is no command"}};
        for (const auto& [arguments, message] : cases) {
            const Result result = run(arguments);
            VERIFY_CONTAINS(result.errors, message);
            QCOMPARE(result.status, 2);
        }
        QVERIFY(RunLog(m_scratch->home()).runs().empty());
    }

    void corruptWeightsFailTheRun()
    {
        m_scratch->write("home/example/tiny-bert/model.safetensors", "not a weights file at all");
        const Result result = run({"train", "--example", "--from_scratch", "false", "--devices", "cpu,cpu"});
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.errors, "model.safetensors is damaged");
        QCOMPARE(record().state, run_state::failed);
        QVERIFY(workersOf(m_scratch->home()).isEmpty());
    }

    void stopFromAnotherProcessKeepsTheWeights()
    {
        QProcess training;
        startEndless(training);
        QCOMPARE(run({"stop", "endless"}).status, 0);
        QCOMPARE(finish(training).status, 0);
        verifyEnded(run_state::stopped, true);
        QCOMPARE(run({"stop", "endless"}).status, 2);
    }

    void controlCKeepsTheWeights()
    {
        QProcess training;
        startEndless(training);
        ::kill(static_cast<pid_t>(training.processId()), SIGINT);
        QCOMPARE(finish(training).status, 130);
        verifyEnded(run_state::stopped, true);
    }

    void aDeadWorkerFailsTheRun()
    {
        QProcess training;
        startEndless(training);
        const QList<qint64> workers = workersOf(m_scratch->home());
        QVERIFY(!workers.isEmpty());
        ::kill(static_cast<pid_t>(workers.last()), SIGKILL);
        const Result result = finish(training);
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.errors, "was killed");
        verifyEnded(run_state::failed, false);
    }

    void workersOutliveTheEngineJustToSave()
    {
        QProcess training;
        startEndless(training);
        training.kill();
        finish(training);
        verifyEnded(run_state::interrupted, true);
    }

    void theSettingsPageIsCurrent()
    {
        QVERIFY2(text(contentOf(sourcePath("docs/settings.md"))).endsWith(run({"settings"}).output),
                 "Replace its tables with the output of: truestep settings");
        VERIFY_CONTAINS(run({"settings"}).output, "`learning_rate`");
    }
};

const Suite<CommandLineTest> commandLineSuite("command_line");
#include "command_line_test.moc"
