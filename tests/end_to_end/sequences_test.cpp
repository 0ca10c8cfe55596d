// Random sequences of all that a user does to runs. TRUESTEP_SEQUENCES="FIRST COUNT" chooses the seeds.
#include "jobs/prediction.h"
#include "jobs/unlogged_job.h"
#include "runlog/origin.h"
#include "spec/weights/model_weights.h"
#include "study/trial.h"
#include "tests/support/tiny_runs.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QThread>

using namespace truestep;

class SequencesTest : public TinyRunsTest {
    Q_OBJECT

    Scratch m_serverFolder;
    QProcess m_server;
    QRandomGenerator m_random;
    int m_names = 0;
    QStringList m_story;
    std::map<fs::path, std::string> m_inputs;
    /// What each run's answers depended on when they were last checked.
    std::map<RunId, std::string> m_checked;
    std::map<std::string, int> m_seen;

    bool oneIn(int count) { return m_random.bounded(count) == 0; }
    std::string newName(const char* stem) { return stem + std::to_string(++m_names); }
    static RunList allRuns() { return RunLog(home()).runs(); }

    std::optional<RunRecord> anyRun(const std::function<bool(const RunRecord&)>& fits)
    {
        RunList runs = allRuns();
        std::erase_if(runs, [&](const auto& run) { return !fits(*run); });
        return runs.empty() ? std::nullopt : std::optional(*runs[m_random.bounded(static_cast<int>(runs.size()))]);
    }

    QString options()
    {
        return QString("--max_steps 24 --eval_steps 1 --save_steps %1 --seed %2")
                   .arg(m_random.bounded(9))
                   .arg(m_random.bounded(99)) +
               (oneIn(3) ? " --load_best_model_at_end" : "") + (oneIn(4) ? " --save_total_limit 1" : "");
    }

    /// Lets it finish, pauses it, or kills its worker, its engine or both, once it has evaluated a few steps.
    Result driveToSomeEnd(const QStringList& arguments)
    {
        enum Ending : std::uint8_t { Finish, AlsoFinish, Pause, AlsoPause, KillWorker, KillEngine, KillBoth, Count };
        const auto ending = static_cast<Ending>(m_random.bounded(int{Count}));
        int evaluations = m_random.bounded(1, 20);
        m_story << arguments.join(' ') + QString(" (ending %1 after %2)").arg(int{ending}).arg(evaluations);
        QProcess process;
        start(process, arguments);
        if (ending <= AlsoFinish)
            return finish(process);
        QList<qint64> workers;
        while (workers.isEmpty() && !process.waitForFinished(4))
            workers = childrenOf(process.processId());
        fs::path scores;
        if (QFile command(QString("/proc/%1/cmdline").arg(workers.value(0))); command.open(QFile::ReadOnly))
            scores =
                fs::path(command.readAll().split('\0').value(2).toStdString()).parent_path() / Job::predictionsFileName;
        for (std::string stamp = stampOf({scores});
             evaluations > 0 && process.state() != QProcess::NotRunning && !process.waitForFinished(1);)
            evaluations -= std::exchange(stamp, stampOf({scores})) != stampOf({scores}) ? 1 : 0;
        if (ending >= KillEngine)
            process.kill();
        if (ending != KillEngine)
            signalWorkers(ending <= AlsoPause ? SIGTERM : SIGKILL);
        Result result = finish(process);
        const auto isFree = [](const auto& run) { return home().lockRun(run->id).held(); };
        std::ignore = QTest::qWaitFor([&] { return std::ranges::all_of(allRuns(), isFree); }, patience);
        // Whatever went wrong because of the signal is no refusal.
        result.status = result.status == 2 ? 2 : 0;
        return result;
    }

    /// Its workers, and not the one that only reports the hardware.
    static QList<qint64> childrenOf(qint64 process)
    {
        QList<qint64> children;
        const QString tasks = QString("/proc/%1/task/").arg(process);
        for (const QString& task : QDir(tasks).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            std::ifstream list((tasks + task + "/children").toStdString());
            for (qint64 child = 0; list >> child;) {
                if (QFile command(QString("/proc/%1/cmdline").arg(child));
                    command.open(QFile::ReadOnly) && command.readAll().contains("--job"))
                    children << child;
            }
        }
        return children;
    }

    void verifyDone(const Result& result) { QVERIFY2(result.status == 0, qPrintable(result.errors)); }

    static bool isNeeded(const RunRecord& run)
    {
        return std::ranges::any_of(allRuns(), [&](const auto& other) {
            const bool standsAlone =
                other->state == RunState::Finished && (other->settings.loraRank == 0 || other->settings.mergeLora);
            return !standsAlone && other->settings.model.starts_with(home().runFolder(run.id).string() + "/");
        });
    }
    /// That of a finished run that merges may be deleted or replaced.
    static bool hasBase(const RunRecord& run)
    {
        return Origin(run, home()).fact("model_stamp") == stampOfModel(run.settings.model);
    }

    void resume(const RunRecord& run)
    {
        const Result result = driveToSomeEnd({"resume", QString::number(run.id)});
        const bool hasUnstartedBranch =
            anyRun([&](const RunRecord& other) {
                return other.settings.parent == std::to_string(run.id) && other.totalSteps == 0;
            }).has_value();
        if (!(isNeeded(run) || hasUnstartedBranch) || !result.errors.contains("still needs"))
            verifyDone(result);
    }

    void adapt(const RunRecord& base)
    {
        std::vector<fs::path> folders{base.modelDir};
        for (const char* kind : {"checkpoints", "best"}) {
            for (const WeightSet& set :
                 base.settings.loraRank == 0 ? WeightSet::allIn(runFolder(base.id) / kind) : std::vector<WeightSet>())
                folders.push_back(set.folder);
        }
        verifyDone(driveToSomeEnd(adapting(folders[m_random.bounded(static_cast<int>(folders.size()))],
                                           options() + (oneIn(3) ? " --merge_lora" : ""))));
    }

    void remove(const RunRecord& run)
    {
        m_story << QString("delete %1").arg(run.id);
        const bool needed = isNeeded(run);
        const Result result = ProgramTest::run({"delete", QString::number(run.id), "--yes"});
        QCOMPARE(result.status, needed ? 2 : 0);
        QCOMPARE(fs::exists(runFolder(run.id)), needed);
    }

    void importLog()
    {
        const std::string name = newName("theirs") + "/trainer_state.json";
        const std::string state = R"({"log_history": [{"loss": 1, "step": 1}]})";
        m_inputs[m_scratch->write(name, state)] = state;
        m_story << "import";
        succeed({"import", path(name)});
    }

    void exportOverInput(const RunRecord& run)
    {
        const auto input = std::next(m_inputs.begin(), m_random.bounded(static_cast<int>(m_inputs.size())));
        m_story << "export over " + text(input->first);
        // A run that has been deleted no longer vouches for its inputs, so those can be forced.
        QCOMPARE(ProgramTest::run({"export", QString::number(run.id), "--output", text(input->first)}).status, 2);
        succeed({"export", QString::number(run.id), "--output", path("steps.csv")});
    }

    /// False if there is no run to do the chosen thing to.
    bool act()
    {
        const auto with = [&](const std::optional<RunRecord>& run, const char* what, const auto& action) {
            if (run) {
                ++m_seen[what];
                action(*run);
            }
            return run.has_value();
        };
        const auto any = [](const RunRecord&) { return true; };
        const auto isWhole = [](const RunRecord& run) { return fs::exists(run.modelDir + "/model.safetensors"); };
        const auto canBranch = [](const RunRecord& run) {
            return run.totalSteps > 0 && run.lastStep > 0 && !run.imported() && hasBase(run);
        };
        switch (m_random.bounded(13)) {
        case 0: return with(RunRecord(), "train", [&](auto&) { verifyDone(driveToSomeEnd(training(options()))); });
        case 1:
        case 2:
        case 3: return with(anyRun(&RunRecord::resumable), "resume", [&](auto& run) { resume(run); });
        case 4:
            return with(anyRun([&](const RunRecord& run) { return canBranch(run) && run.settings.loraRank == 0; }),
                        "branch", [&](auto& run) {
                            verifyDone(driveToSomeEnd({"train", "--parent", QString::number(run.id), "--max_steps",
                                                       QString::number(run.totalSteps + 12)}));
                        });
        case 5:
        case 6: return with(anyRun(isWhole), "adapter", [&](auto& run) { adapt(run); });
        case 7:
        case 8: return with(anyRun(any), "delete", [&](auto& run) { remove(run); });
        case 9: return with(anyRun(any), "export", [&](auto& run) { exportOverInput(run); });
        case 10: return with(RunRecord(), "import", [&](auto&) { importLog(); });
        case 11:
            return with(RunRecord(), "move", [&](auto&) {
                m_story << "move";
                moveHome(newName("home"));
            });
        default:
            return with(anyRun(any), "clean", [&](auto&) {
                m_story << "clean";
                succeed({"clean", "--yes"});
            });
        }
    }

    std::vector<Json> answersOf(const RunRecord& run, const fs::path& folder) const
    {
        const WeightsInUse weights{run, {folder, run.lastStep}, FileLock(folder, FileLock::Kind::Shared)};
        const PredictionJob job(PlacedModel(weights, false, "auto", home(), {}), m_scratch->path("eval.csv"),
                                defaultSettings(), {.withLogits = true}, home(), {});
        std::vector<Json> answers;
        std::ranges::transform(job.answers(home(), {}), std::back_inserter(answers), &Answer::json);
        return answers;
    }

    void verifyExport(const RunRecord& run, const Json& facts, double predictedLoss)
    {
        const std::int64_t bestStep = bestStepOf(facts);
        const bool best = bestStep > 0 && oneIn(2);
        const bool adapter = run.settings.loraRank > 0 && hasBase(run) && oneIn(2);
        const fs::path folder = m_scratch->path("exported");
        fs::remove_all(folder);
        const Result result = ProgramTest::run(QStringList{"export", QString::number(run.id), "--output", text(folder),
                                                           "--model", best ? "best" : "last"} +
                                               (adapter ? QStringList{"--adapter"} : QStringList()));
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        const std::int64_t step = QRegularExpression(R"(step (\d+))").match(result.output).captured(1).toLongLong();
        if (best)
            QCOMPARE(step, bestStep);
        else if (!run.settings.loadBestModelAtEnd)
            QCOMPARE(step, run.modelStep);
        const double loss = lossOf(answersOf(run, folder));
        QVERIFY(step != run.modelStep || isClose(loss, predictedLoss));
        const double logged = metricAt(facts, "eval/loss", step);
        QVERIFY2(std::isnan(logged) ? step >= run.lastStep : isClose(loss, logged),
                 "the export's weights are not those of its step");
    }

    void verifyWeights(const RunRecord& run)
    {
        const Json facts = shown(run.id);
        ++m_seen[nameOf(run.state)];
        if (facts["model_dir"].is_null()) {
            QVERIFY(run.state != RunState::Finished && bestStepOf(facts) == 0);
            return refuse({"predict", QString::number(run.id), path("eval.csv")}, "no saved model");
        }
        const std::int64_t step = facts["model_step"];
        if (run.settings.loadBestModelAtEnd && bestStepOf(facts) > 0)
            QCOMPARE(step, bestStepOf(facts));
        else if (run.state == RunState::Finished || run.state == RunState::Paused)
            QCOMPARE(step, run.lastStep);
        QCOMPARE(WeightSet::at(run.modelDir).value_or(WeightSet{.step = step}).step, step);
        const std::vector<Json> answers = predictions(run.id);
        const double logged = metricAt(facts, "eval/loss", step);
        // A pause may come between a step and its evaluation, and a run that has started again keeps weights from
        // beyond.
        QVERIFY2(std::isnan(logged) ? step >= run.lastStep && answers.size() == 4 : isClose(lossOf(answers), logged),
                 "predict's weights are not those that show names");
        const Json tried = tryModel(run, {{"q x"}}, home(), {}).json();
        QVERIFY(tried["prediction"] == answers[0]["prediction"] &&
                isClose(tried["probability"], answers[0]["probability"]));
        verifyExport(run, facts, lossOf(answers));
    }

    /// Its answers cannot change unless this does.
    std::string stateOf(const RunRecord& run) const
    {
        std::string state =
            jsonText({home().root, run.state, run.modelDir, run.lastStep, stampOfModel(run.settings.model)});
        for (const auto& entry : fs::recursive_directory_iterator(runFolder(run.id))) {
            if (entry.path().extension() == ".safetensors")
                state += entry.path().string() + stampOf({entry});
        }
        return state;
    }

    void verifyEverything()
    {
        succeed({"runs"});
        for (const auto& run : allRuns()) {
            if (!run->imported() && std::exchange(m_checked[run->id], stateOf(*run)) != stateOf(*run))
                verifyWeights(*run);
        }
        for (const auto& [file, content] : m_inputs)
            QVERIFY2(contentOf(file) == content, file.c_str());
    }

private slots:
    void initTestCase()
    {
        const QString programs = QCoreApplication::applicationDirPath();
        const fs::path socket = m_serverFolder.path("socket");
        qputenv("OMP_NUM_THREADS", "1");
        qputenv("TRUESTEP_FORK_SOCKET", socket.c_str());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LD_PRELOAD", programs + "/stand-ins/libfork_server.so");
        m_server.setProcessEnvironment(environment);
        m_server.start(programs + "/truestep-worker", QStringList());
        QVERIFY(QTest::qWaitFor([&] { return fs::exists(socket); }, patience));
        qputenv("TRUESTEP_WORKER", QString(programs + "/fork_client").toUtf8());
    }

    void cleanupTestCase()
    {
        qInfo("%s", jsonText(m_seen).c_str());
        m_server.kill();
        m_server.waitForFinished();
    }

    void sequence_data()
    {
        QTest::addColumn<int>("seed");
        const QStringList range = qEnvironmentVariable("TRUESTEP_SEQUENCES", "0 6").split(' ');
        for (int seed = range[0].toInt(); seed < range[0].toInt() + range.value(1).toInt(); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void sequence()
    {
        QFETCH(const int, seed);
        m_random.seed(seed);
        useNewHome();
        writeInputs();
        m_story.clear();
        m_checked.clear();
        m_inputs.clear();
        for (const char* name : {"train.csv", "eval.csv", "tiny/config.json", "tiny/tokenizer.json"})
            m_inputs[m_scratch->path(name)] = contentOf(m_scratch->path(name));
        const QString error = errorOf([&] {
            verifyDone(driveToSomeEnd(training(options())));
            verifyEverything();
            for (int actions = 0; actions < 5 && !QTest::currentTestFailed();) {
                if (!act())
                    continue;
                ++actions;
                verifyEverything();
            }
        });
        QVERIFY2(error == "no error" && !QTest::currentTestFailed(),
                 qPrintable(error + "\n" + m_story.join('\n').remove(path("")).right(1500)));
    }
};

const Suite<SequencesTest> sequencesSuite("sequences");
#include "sequences_test.moc"
