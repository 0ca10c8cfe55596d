#include "contract/checkpoint.h"
#include "runs/example.h"
#include "tests/support/program.h"

#include <sys/resource.h>

#include <csignal>

using namespace truestep;

/// Each fault that a run should outlive, caused for real.
class RecoveryTest : public ProgramTest {
    Q_OBJECT

    /// Long enough to be caught in the middle.
    static QStringList training(const QStringList& more = {})
    {
        return QStringList{"train", "--example", "--max_steps", "400", "--eval_steps", "100", "--precision", "fp32"} +
               more;
    }

    static void send(qint64 process, int signal) { QCOMPARE(::kill(static_cast<pid_t>(process), signal), 0); }

    static void limitFileSize(qint64 process, rlim_t bytes)
    {
        const rlimit limit{bytes, bytes};
        QCOMPARE(::prlimit(static_cast<pid_t>(process), RLIMIT_FSIZE, &limit, nullptr), 0);
    }

    std::vector<Checkpoint> checkpoints() const { return Checkpoint::allOf(m_scratch->home().runFolder(1)); }

    QString eventsOf(const char* kind) const
    {
        QStringList texts;
        for (const RunEvent& event : log().history().all(1).events) {
            if (event.kind == kind)
                texts << text(event.message.text());
        }
        return texts.join('\n');
    }

    void trainAndPause(const QStringList& arguments) const
    {
        QProcess process;
        start(process, arguments);
        awaitStep(1, 20);
        send(process.processId(), SIGTERM);
        QCOMPARE(finish(process).status, 130);
        QCOMPARE(record().state, RunState::Paused);
        QVERIFY(workers().isEmpty() && record().lastStep < record().totalSteps);
        QCOMPARE(checkpoints().at(0).step, record().lastStep);
    }

    void resumeAndCompare(const QStringList& arguments) const
    {
        const Result resumed = run({"resume", "1"});
        QVERIFY2(resumed.status == 0, qPrintable(resumed.errors));
        QCOMPARE(run(arguments).status, 0);
        verifySameRun(1, 2);
    }

    static void flipAByte(const fs::path& path)
    {
        std::string bytes = contentOf(path);
        bytes[bytes.size() / 2] ^= 1;
        writeFile(path, bytes);
    }

    /// The bytes of data that a worker of the example has. They differ by 500 MB between builds of LibTorch.
    rlim_t dataOfSmallWorker() const
    {
        QProcess process;
        start(process, training({"--devices", "cpu,cpu", "--max_steps", "100000"}));
        awaitStep(1, 1);
        QFile status(QString("/proc/%1/status").arg(workers().value(0)));
        status.open(QIODevice::ReadOnly);
        const QString kibibytes = QString(status.readAll()).section("VmData:", 1).section("kB", 0, 0);
        process.terminate();
        finish(process);
        return kibibytes.toULongLong() * 1024;
    }

    /// With feed-forward layers so wide that a batch of the example needs gigabytes.
    Result trainWithLittleMemory(rlim_t bytes, int layers, const QStringList& more) const
    {
        writeExample(m_scratch->path("wide"));
        const fs::path model = m_scratch->path("wide/tiny-bert");
        Json config = readJsonFile(model / "config.json");
        config.update({{"hidden_size", 4},
                       {"num_attention_heads", 1},
                       {"intermediate_size", 1 << 16},
                       {"num_hidden_layers", layers},
                       {"max_position_embeddings", 4096}});
        writeFile(model / "config.json", config.dump());

        QProcess process;
        process.setChildProcessModifier([bytes] {
            const rlimit limit{bytes, bytes};
            ::setrlimit(RLIMIT_DATA, &limit);
        });
        start(process,
              training({"--model", text(model), "--max_steps", "2", "--eval_fraction", "0", "--devices", "cpu"}) +
                  more);
        return finish(process);
    }

private slots:
    void init()
    {
        useNewHome();
        // Keeps a large machine from ending a run too soon, and its threads' stacks from filling a memory limit.
        qputenv("OMP_NUM_THREADS", "1");
    }
    void cleanup() { QVERIFY(workers().isEmpty()); }

    void aPausedRunGoesOnExactlyFromAMovedHome()
    {
        trainAndPause(training());
        const auto old = std::move(m_scratch);
        useNewHome();
        fs::rename(old->home().root, m_scratch->home().root);
        resumeAndCompare(training());
        VERIFY_CONTAINS(eventsOf(event_kind::resumed), "Goes on after step");
        VERIFY_CONTAINS(run({"resume", "1"}).errors, "has finished");
    }

    void aRunMovesToThreeRanksAndThenAPipeline()
    {
        const QStringList arguments = training({"--precision", "fp64", "--max_steps", "150", "--devices", "cpu"});
        trainAndPause(arguments);
        QProcess resumed;
        start(resumed, {"resume", "1", "--devices", "cpu,cpu,cpu"});
        awaitStep(1, record().lastStep);
        QCOMPARE(run({"pause", "1"}).status, 0);
        QCOMPARE(finish(resumed).status, 0);
        QCOMPARE(record().state, RunState::Paused);
        VERIFY_CONTAINS(run({"resume", "1", "--learning_rate", "1"}).errors, "learning_rate cannot change");
        QCOMPARE(run({"resume", "1", "--devices", "cpu,cpu", "--parallelism", "pipeline"}).status, 0);

        QCOMPARE(run(arguments).status, 0);
        const auto steps = log().history().all(1).steps;
        const auto expected = log().history().all(2).steps;
        QVERIFY(std::ranges::equal(steps, expected, [](const StepRecord& a, const StepRecord& b) {
            return std::abs(a.loss - b.loss) < 1e-9;
        }));
        QVERIFY(std::abs(record(1).latest("eval/loss") - record(2).latest("eval/loss")) < 1e-9);
    }

    void aDamagedCheckpointFallsBack_data()
    {
        QTest::addColumn<int>("damaged");
        QTest::addColumn<QString>("where");
        QTest::newRow("to the one before") << 1 << "Goes on after step";
        QTest::newRow("to the start") << 2 << "Starts from the beginning";
    }

    void aDamagedCheckpointFallsBack()
    {
        QFETCH(const int, damaged);
        QFETCH(const QString, where);
        const QStringList arguments = training({"--save_steps", "10", "--eval_steps", "1000"});
        trainAndPause(arguments);
        QCOMPARE(checkpoints().size(), 2);
        flipAByte(checkpoints()[0].folder / Checkpoint::optimizerName);
        if (damaged > 1)
            flipAByte(checkpoints()[1].folder / Checkpoint::manifestName);
        resumeAndCompare(arguments);
        QCOMPARE(eventsOf(event_kind::damagedCheckpoint).count("is damaged"), damaged);
        VERIFY_CONTAINS(eventsOf(event_kind::resumed), where);
    }

    void changedInputsAreRefused()
    {
        QCOMPARE(run(training({"--max_steps", "1", "--name", "base"})).status, 0);
        fs::rename(record().modelDir, m_scratch->path("base"));
        fs::rename(m_scratch->home().example() / "tickets.csv", m_scratch->path("rows.csv"));
        fs::remove_all(m_scratch->home().root);
        trainAndPause(training({"--from_scratch", "false", "--model", text(m_scratch->path("base")), "--train_file",
                                text(m_scratch->path("rows.csv"))}));

        for (const auto& [name, what] :
             {std::pair{"rows.csv", "The training data"}, {"base/model.safetensors", "The model"}}) {
            flipAByte(m_scratch->path(name));
            const Result refused = run({"resume", "1"});
            VERIFY_CONTAINS(refused.errors, what);
            QVERIFY(refused.status == 2 && record().state == RunState::Paused);
            flipAByte(m_scratch->path(name));
        }
        QCOMPARE(run({"resume", "1"}).status, 0);
    }

    void aSecondInterruptEndsAtOnce()
    {
        QProcess process;
        start(process, training({"--max_steps", "9000"}));
        awaitStep(1, 2);
        send(workers().at(0), SIGSTOP); // So that the pause cannot end.
        send(process.processId(), SIGINT);
        QVERIFY(!process.waitForFinished(500));
        send(process.processId(), SIGINT);
        QCOMPARE(finish(process).status, 130);
        QCOMPARE(record().state, RunState::Interrupted);
    }

    void resumeWaitsForWorkersThatLostTheirEngine()
    {
        QProcess process;
        start(process, training());
        awaitStep(1, 20);
        // The worker gets ahead of the log, and is then held up in shutting down.
        send(process.processId(), SIGSTOP);
        QTest::qWait(200);
        const qint64 worker = workers().at(0);
        send(worker, SIGSTOP);
        process.kill();
        finish(process);

        QProcess resumed;
        start(resumed, {"resume", "1"});
        QVERIFY(!resumed.waitForFinished(1500));
        send(worker, SIGCONT);
        QCOMPARE(finish(resumed).status, 0);
        VERIFY_CONTAINS(eventsOf(event_kind::resumed), "Goes on after step");
        QCOMPARE(run(training()).status, 0);
        verifySameRun(1, 2);
    }

    void aRankThatHangsOrCrashesEndsTheRun()
    {
        for (const auto& [signal, message] :
             {std::pair{SIGSTOP, "got no further for 5 seconds"}, {SIGABRT, "ended unexpectedly"}}) {
            useNewHome();
            QProcess process;
            start(process, training({"--max_steps", "9000", "--devices", "cpu,cpu", "--ddp_timeout", "5"}));
            awaitStep(1, 2);
            for (const char* name : {"worker-0.log", "worker-1.log"})
                std::ofstream(m_scratch->home().runFolder(1) / name, std::ios::app) << "its last words\n";
            send(workers().last(), signal);
            const Result result = finish(process);
            VERIFY_CONTAINS(result.errors, message);
            VERIFY_CONTAINS(result.errors, "its last words");
            QVERIFY(result.status == 1 && record().state == RunState::Failed && workers().isEmpty());
        }
    }

    void aCheckpointThatCannotBeWrittenSparesTheLast()
    {
        const QStringList arguments =
            training({"--save_steps", "10", "--save_total_limit", "1", "--devices", "cpu,cpu"});
        QProcess process;
        start(process, arguments);
        awaitStep(1, 15);
        for (const qint64 worker : workers())
            limitFileSize(worker, 600'000); // The weights fit, and their moments do not.
        const Result result = finish(process);
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.errors, "Cannot write");
        QVERIFY(!checkpoints().at(0).damage({}));
        QCOMPARE(std::distance(fs::directory_iterator(checkpoints()[0].folder.parent_path()), {}),
                 std::ssize(checkpoints()));
        resumeAndCompare(arguments);
    }

    void aLogThatCannotBeWrittenLosesNoStep()
    {
        QProcess process;
        start(process, training());
        awaitStep(1, 15);
        limitFileSize(process.processId(), 1);
        const Result result = finish(process);
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.errors, "Cannot use the run log");
        QVERIFY(checkpoints().at(0).step > record().lastStep);
        resumeAndCompare(training());
    }

    void divergingFailsAndNamesTheLastGoodCheckpoint()
    {
        const Result result = run(
            training({"--save_steps", "1", "--learning_rate", "100", "--weight_decay", "1", "--warmup_steps", "0"}));
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.errors, "lower learning_rate");
        VERIFY_CONTAINS(eventsOf(event_kind::nonFinite), "rows are at lines");
        const QString good = text(record().error).section("checkpoint is ", 1).chopped(1);
        QCOMPARE(run(training({"--model", good, "--from_scratch", "false", "--max_steps", "1"})).status, 0);
        QCOMPARE(log().history().all(2).steps.at(0).status, step_status::ok);
    }

    void outOfMemoryGoesOnWithLess()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("AddressSanitizer cannot start under a memory limit.");
#endif
        const rlim_t little = dataOfSmallWorker() + 520'000'000;
        useNewHome();
        const Result shrunk =
            trainWithLittleMemory(little, 6, {"--batch_size", "64", "--max_steps", "1", "--devices", "cpu,cpu"});
        QVERIFY2(shrunk.status == 0, qPrintable(shrunk.errors));
        VERIFY_CONTAINS(eventsOf(event_kind::outOfMemory), "micro-batches of up to");
        QCOMPARE(run(training({"--model", text(record().settings.model), "--max_steps", "1", "--eval_fraction", "0",
                               "--batch_size", "64", "--micro_batch_size", "8"}))
                     .status,
                 0);
        QVERIFY(std::abs(log().history().all(1).steps.at(0).gradNorm / log().history().all(2).steps.at(0).gradNorm -
                         1) < 1e-3);

        // The first step is small.
        const auto rowsOf = [&](int words) {
            const std::string row = QByteArray("parcel ").repeated(words).toStdString();
            return text(m_scratch->write("long.csv", "text,label\ncard,a\nlamp,b\n" + row + ",a\n" + row + ",b\n"));
        };
        useNewHome();
        const Result recomputed = trainWithLittleMemory(
            little, 12,
            {"--train_file", rowsOf(150), "--batch_size", "2", "--micro_batch_size", "2", "--shuffle", "false"});
        QVERIFY2(recomputed.status == 0, qPrintable(recomputed.errors));
        QVERIFY(record().settings.microBatchSize == 1 && record().settings.gradientCheckpointing);
        QCOMPARE(eventsOf(event_kind::resumed).count("after step 1"), 2);

        useNewHome();
        const Result hopeless =
            trainWithLittleMemory(little, 2, {"--train_file", rowsOf(3000), "--max_length", "4000"});
        QCOMPARE(hopeless.status, 1);
        VERIFY_CONTAINS(hopeless.errors, "One example of 3002 tokens does not fit");
    }

    void commandsShareOneLog()
    {
        writeExample(m_scratch->home().example());
        std::array<QProcess, 3> processes;
        for (QProcess& process : processes)
            start(process, training({"--max_steps", "30"}));
        for (QProcess& process : processes)
            QCOMPARE(finish(process).status, 0);
        verifySameRun(2, 1);
        verifySameRun(3, 1);
    }

    void deletingAsksAndTakesOnlyItsOwn()
    {
        QProcess process;
        start(process, training({"--max_steps", "9000"}));
        awaitStep(1, 0);
        VERIFY_CONTAINS(run({"delete", "1", "--yes"}).errors, "Stop it first");
        VERIFY_CONTAINS(run({"resume", "1"}).errors, "training already");
        QCOMPARE(run({"stop", "1"}).status, 0);
        finish(process);
        QCOMPARE(run(training({"--max_steps", "1", "--from_scratch", "false", "--lora_rank", "1", "--model",
                               text(record().modelDir)}))
                     .status,
                 0);
        VERIFY_CONTAINS(run({"delete", "1", "--yes"}).errors, "still needs the model");

        const fs::path mine = m_scratch->write("mine/notes.txt", "keep");
        fs::create_directory_symlink(mine.parent_path(), m_scratch->home().runFolder(2) / "link");
        QCOMPARE(run({"delete", "2"}).status, 2);
        QCOMPARE(run({"delete", "2"}, "n\n").status, 2);
        QCOMPARE(run({"delete", "2"}, "y\n").status, 0);
        QVERIFY(!log().has(2) && log().history().all(2).steps.empty() && !fs::exists(m_scratch->home().runFolder(2)));
        QVERIFY(fs::exists(mine) && fs::exists(record().modelDir) && fs::exists(record().settings.trainFile));
    }
};

const Suite<RecoveryTest> recoverySuite("recovery");
#include "recovery_test.moc"
