// Which weights a run has, answers from and keeps.
#include "contract/checkpoint.h"
#include "tests/support/tiny_runs.h"

using namespace truestep;

class WeightsTest : public TinyRunsTest {
    Q_OBJECT

    static constexpr const char* endless = "--max_steps 1000000 --eval_steps 50 --learning_rate 1e-4";

    /// A folder of its own with the model of a new run.
    fs::path makeBase(const char* name, const char* seed) const
    {
        succeed(training(QString("--name %1 --seed %2").arg(name, seed)));
        succeed({"export", name, "--model", "last", "--output", path(name)});
        return m_scratch->path(name);
    }

    /// That of a folder's model, as a new run finds it before its first step.
    double lossOfFolder(const fs::path& folder) const
    {
        return metricAt(
            run(training("--from_scratch false --max_steps 1 --json") + QStringList{"--model", text(folder)}).json(),
            "eval/loss", 0);
    }

    static QString stepsIn(const fs::path& folder)
    {
        return QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot).join(' ');
    }

    /// Does this while a run of 3,000 steps is suspended.
    Result trainWhile(const QStringList& arguments, RunId id, const std::function<void()>& meddle) const
    {
        QProcess process;
        start(process, arguments + QStringList{"--max_steps", "3000", "--eval_steps", "1000"});
        awaitSteps(id, 1);
        signalWorkers(SIGSTOP);
        meddle();
        signalWorkers(SIGCONT);
        return finish(process);
    }

private slots:
    void init()
    {
        useNewHome();
        writeInputs();
        qputenv("OMP_NUM_THREADS", "1");
    }

    void theBestWeightsAreKeptHoweverQuickTheEpochs()
    {
        succeed(training("--eval_steps 1 --dropout 0"));
        const Json facts = shown(1);
        QVERIFY(bestStepOf(facts) > 1 && bestStepOf(facts) < 60);
        succeed({"export", "1", "--model", "best", "--output", path("best")});
        QVERIFY(isClose(lossOfFolder(m_scratch->path("best")), metricAt(facts, "eval/loss", bestStepOf(facts))));

        // Another step's weights never stand in for them.
        fs::remove_all(runFolder(1) / "best");
        refuse({"export", "1", "--model", "best", "--output", path("other")}, "does not have the weights of its best");
    }

    void aFinishedRunKeepsItsLastCheckpointAndItsBestWeightsOnly()
    {
        succeed(training("--save_steps 7"));
        QCOMPARE(stepsIn(runFolder(1) / "checkpoints"), "step-60");
        QCOMPARE(stepsIn(runFolder(1) / "best"), QString("step-%1").arg(bestStepOf(shown(1))));
        QVERIFY(fs::equivalent(runFolder(1) / "model/model.safetensors",
                               runFolder(1) / "checkpoints/step-60/model.safetensors"));
    }

    void moreStepsGoOnFromTheLast()
    {
        const QString constant = "--lr_scheduler_type constant";
        succeed(training(constant));
        succeed({"train", "--parent", "1", "--max_steps", "80"});
        VERIFY_CONTAINS(text(shown(2)["events"].dump()), "after step 60");
        succeed(training(constant + " --max_steps 80"));
        QVERIFY(contentOf(runFolder(2) / "model/model.safetensors") ==
                contentOf(runFolder(3) / "model/model.safetensors"));
    }

    void aDeadWorkerLeavesItsNewestWeightsAndNotThoseOfAnOldPause()
    {
        pauseAfter(training(QString(endless) + " --save_steps 50"), 1, 1);
        const std::int64_t paused = loggedSteps(1);
        QProcess process;
        start(process, {"resume", "1"});
        awaitSteps(1, paused + 200);
        signalWorkers(SIGKILL);
        QCOMPARE(finish(process).status, 1);
        const Json facts = shown(1);
        const std::int64_t step = facts.value("model_step", 0);
        QVERIFY(step >= paused + 150 && step % 50 == 0);
        QVERIFY(isClose(lossOf(predictions(1)), metricAt(facts, "eval/loss", step)));
        QVERIFY(!fs::exists(runFolder(1) / "model"));
    }

    void startingAgainKeepsTheOnlyWeights()
    {
        pauseAfter(training(QString(endless) + " --eval_steps 1000000"), 1, 2000);
        const std::string weights = contentOf(runFolder(1) / "model/model.safetensors");
        const std::string step = "step-" + std::to_string(loggedSteps(1));
        fs::remove_all(runFolder(1) / "checkpoints");
        QProcess process;
        start(process, {"resume", "1"});
        QVERIFY(QTest::qWaitFor([&] { return loggedSteps(1) > 0 && loggedSteps(1) < 2000; }, patience));
        process.terminate();
        finish(process);
        QVERIFY(contentOf(runFolder(1) / "best" / step / "model.safetensors") == weights);
    }

    void showNamesTheFolderThatAnswers()
    {
        succeed(training());
        const double loss = lossOf(predictions(1));
        writeFile(runFolder(1) / "model/tokenizer.json",
                  contentOf(sourcePath("tests/references/tokenizers/cased.json")));
        QVERIFY(isClose(lossOf(predictions(1)), loss));
        VERIFY_CONTAINS(text(shown(1)["model_dir"]), "checkpoints/step-60");
        fs::remove_all(runFolder(1));
        QVERIFY(shown(1)["model_dir"].is_null());
        refuse({"predict", "1", path("eval.csv")}, "are gone");
    }

    void changedWeightsNeverAnswer()
    {
        succeed(training());
        const double loss = lossOf(predictions(1));
        const std::string others = contentOf(makeBase("base", "2") / "model.safetensors");
        writeFile(runFolder(1) / "model/model.safetensors", others);
        QVERIFY(isClose(lossOf(predictions(1)), loss));
        fs::remove_all(runFolder(1) / "checkpoints");
        refuse({"predict", "1", path("eval.csv")}, "not as they were saved");
    }

    void anAdapterRefusesAnotherBase()
    {
        const fs::path base = makeBase("base", "1");
        succeed(adapting(base));
        const double loss = lossOf(predictions(2));
        succeed({"export", "2", "--adapter", "--output", path("adapter")});
        const std::string own = contentOf(base / "model.safetensors");
        writeFile(base / "model.safetensors", contentOf(makeBase("other", "2") / "model.safetensors"));
        refuse({"predict", "2", path("eval.csv")}, "has changed since");
        refuse({"export", "2", "--model", "last", "--output", path("out")}, "has changed since");
        refuse(adapting(runFolder(2) / "model"), "has changed since");
        const auto fromExport = [&] {
            QProcess process;
            process.setWorkingDirectory(path(""));
            start(process, adapting(m_scratch->path("adapter")));
            return finish(process);
        };
        VERIFY_CONTAINS(fromExport().errors, "trained on other weights");
        writeFile(base / "model.safetensors", own);
        QCOMPARE(fromExport().status, 0);
        writeFile(base / "tokenizer_config.json", "{}");
        QVERIFY(isClose(lossOf(predictions(2)), loss));
    }

    void aRunTakesWhatItNeedsOfItsBaseAtItsStart()
    {
        const fs::path base = makeBase("base", "1");
        const Result result =
            trainWhile(adapting(base, "--merge_lora"), 2, [&] { fs::rename(base, m_scratch->path("renamed")); });
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        QCOMPARE(contentOf(runFolder(2) / "model/tokenizer.json"),
                 contentOf(m_scratch->path("renamed/tokenizer.json")));
        QVERIFY(isClose(lossOf(predictions(2)), shown(2)["eval_loss"]));
    }

    void aBaseThatIsOverwrittenIsNotMerged()
    {
        const fs::path weights = makeBase("base", "1") / "model.safetensors";
        const std::string own = contentOf(weights);
        const std::string others = contentOf(makeBase("other", "2") / "model.safetensors");
        VERIFY_CONTAINS(
            trainWhile(adapting(weights.parent_path(), "--merge_lora"), 3, [&] { std::ofstream(weights) << others; })
                .errors,
            "were overwritten");
        writeFile(weights, own);
        succeed({"resume", "3"});
        QVERIFY(isClose(lossOf(predictions(3)), shown(3)["eval_loss"]));
    }

    void aMergedRunNeedsNoBase()
    {
        succeed(adapting(makeBase("base", "1"), "--merge_lora"));
        fs::remove_all(m_scratch->path("base"));
        succeed({"export", "2", "--model", "last", "--output", path("out")});
        QVERIFY(isClose(lossOfFolder(m_scratch->path("out")), shown(2)["eval_loss"]));
        QVERIFY(bestStepOf(shown(2)) < 60);
        succeed({"export", "2", "--model", "best", "--output", path("best")});
        QVERIFY(isClose(lossOfFolder(m_scratch->path("best")), metricAt(shown(2), "eval/loss", bestStepOf(shown(2)))));
    }

    void aModelThatIsAboutToBeReplacedIsNoBase()
    {
        pauseAfter(training(endless), 1, 1);
        const std::int64_t paused = loggedSteps(1);
        QProcess process;
        start(process, {"resume", "1"});
        awaitSteps(1, paused + 1);
        refuse(adapting(runFolder(1) / "model"), "will replace this model");
        process.terminate();
        finish(process);
    }

    void theBaseOfAnAdapterIsNotDeletedFromAMovedHome()
    {
        succeed(training());
        succeed(adapting(runFolder(1) / "model"));
        succeed(adapting(runFolder(2) / "model"));
        moveHome("moved");
        QVERIFY(isClose(lossOf(predictions(3)), shown(3)["eval_loss"]));
        refuse({"delete", "1", "--yes"}, "still needs");
        QVERIFY(isClose(lossOf(predictions(2)), shown(2)["eval_loss"]));
    }

    void theBaseOfAnAdapterIsNotPruned()
    {
        QProcess process;
        start(process, training(QString(endless) + " --eval_steps 1000000 --save_steps 50"));
        awaitSteps(1, 60);
        signalWorkers(SIGSTOP);
        const Checkpoint base = Checkpoint::allOf(runFolder(1)).at(0);
        succeed(adapting(base.folder));
        signalWorkers(SIGCONT);
        awaitSteps(1, base.step + 300);
        process.terminate();
        finish(process);
        QVERIFY(isClose(lossOf(predictions(2)), shown(2)["eval_loss"]));
        QCOMPARE(stepsIn(runFolder(1) / "checkpoints").count("step-"), 3);
    }

    void aQueuedBranchKeepsTheCheckpointThatItWillStartFrom()
    {
        succeed(training("--save_steps 20 --save_total_limit 3"));
        RunSettings branch = record(1).settings;
        branch.name = "branch";
        branch.parent = "1";
        const RunLog::NewRun queued = log().create(branch);
        succeed({"clean", "1", "--yes"});
        QCOMPARE(stepsIn(runFolder(1) / "checkpoints"), "step-40");
    }

    void aTemplateThatADownloadAddsDoesNotChangeTheBase()
    {
        const std::string commit(40, 'a');
        const fs::path snapshot = m_scratch->path("hub/models--org--tiny/snapshots") / commit;
        m_scratch->write("hub/models--org--tiny/refs/main", commit);
        fs::create_directories(snapshot);
        fs::copy(makeBase("base", "1"), snapshot);
        qputenv("HF_HUB_CACHE", m_scratch->path("hub").c_str());
        qputenv("HF_HUB_OFFLINE", "1");
        pauseAfter(adapting("org/tiny", endless), 2, 1);
        writeFile(snapshot / "chat_template.jinja", "{{ messages }}");
        pauseAfter({"resume", "2"}, 2, loggedSteps(2) + 1);
    }

    void aBranchKeepsItsParentsLabelsAndLength()
    {
        succeed(training());
        refuse({"train", "--parent", "1", "--label_column", "other"}, "must keep its parent's label_column");
        refuse({"train", "--parent", "1", "--max_length", "3"}, "must keep its parent's max_length");
        succeed({"train", "--parent", "1", "--label_column", "label", "--max_length", "16", "--max_steps", "61"});
    }

    void aCheckpointWithNamedTemplatesIsNotTakenForDamaged()
    {
        m_scratch->write("tiny/additional_chat_templates/tool_use.jinja", "{{ messages }}");
        succeed(training("--save_steps 30"));
        succeed({"train", "--parent", "1", "--max_steps", "61"});
        VERIFY_CONTAINS(text(shown(2)["events"].dump()), "Branches from");
    }

    void aDamagedTokenCacheIsMadeAgain()
    {
        succeed(training());
        for (const fs::path& cache : fs::directory_iterator(home().root / "cache")) {
            if (cache.extension() == ".tokens")
                writeFile(cache, contentOf(cache).replace(4, 1, "\x07"));
        }
        succeed(training());
        QVERIFY(contentOf(runFolder(1) / "model/model.safetensors") ==
                contentOf(runFolder(2) / "model/model.safetensors"));
    }

    void cleanFreesCheckpointsAndKeepsTheModels()
    {
        succeed(training("--save_steps 10 --save_total_limit 0"));
        pauseAfter(training(QString(endless) + " --save_steps 10 --save_total_limit 0"), 2, 30);
        const Json before = shown(1);
        refuse({"clean"}, "Nothing was deleted");
        const Json freed = run({"clean", "--yes", "--json"}).json();
        QVERIFY(shown(1)["disk_bytes"].get<double>() < before["disk_bytes"].get<double>() / 3 &&
                freed["freed_bytes"] > 0);
        QCOMPARE(stepsIn(runFolder(1) / "checkpoints"), "");
        QCOMPARE(stepsIn(runFolder(2) / "checkpoints"), QString("step-%1").arg(loggedSteps(2)));
        QVERIFY(isClose(lossOf(predictions(1)), before["eval_loss"]));
        succeed({"export", "1", "--model", "best", "--output", path("best")});
        VERIFY_CONTAINS(run({"check", "--quick", "--parent", "1", "--max_steps", "99"}).output,
                        "trains from the beginning");
    }

    void whatAKillLeavesIsCleared()
    {
        QProcess process;
        start(process, training(endless));
        awaitSteps(1, 1);
        const fs::path half = m_scratch->write("home/runs/1/checkpoints/step-7.part/model.safetensors.part1", "half");
        signalWorkers(SIGKILL);
        finish(process);
        QVERIFY(!fs::exists(half.parent_path()));
    }
};

const Suite<WeightsTest> weightsSuite("weights");
#include "weights_test.moc"
