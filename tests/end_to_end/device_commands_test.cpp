#include "jobs/unlogged_job.h"
#include "runs/example.h"
#include "tests/support/program.h"
#include "tests/support/stand_in_worker.h"

#include <QScopeGuard>

using namespace truestep;

/// The command line on machines whose GPUs a stand-in worker reports.
class DeviceCommandsTest : public ProgramTest {
    Q_OBJECT

    static Result train(const QStringList& flags = {})
    {
        return run(QStringList{"train", "--example", "--max_steps", "2"} + flags);
    }

    static Json check(const QStringList& flags = {})
    {
        return run(QStringList{"check", "--example", "--quick", "--json"} + flags).json();
    }

    static std::int64_t budget() { return check()["facts"]["token_budget"]; }

    Result predict(const QStringList& flags = {}) const
    {
        return run(QStringList{"predict", "1", text(m_scratch->write("rows.txt", "my card was charged twice\n"))} +
                   flags);
    }

    /// Goes on with run 1, or starts it, and pauses it after a further step.
    Result trainAWhile(const QStringList& resumeFlags = {}) const
    {
        const bool resumes = log().has(1);
        const std::int64_t before = resumes ? record().lastStep : 0;
        QProcess process;
        start(process, resumes ? QStringList{"resume", "1"} + resumeFlags
                               : QStringList{"train", "--example", "--max_steps", "9000000"});
        awaitStep(1, before);
        process.terminate();
        return finish(process);
    }

    QStringList noticesInLog(RunId id = 1) const
    {
        QStringList notices;
        for (const RunHistory history = log().history().all(id); const RunEvent& event : history.events) {
            if (event.kind == event_kind::unusedGpu)
                notices << text(event.message.text());
        }
        return notices;
    }

private slots:
    void init() { useNewHome(); }

    void aDisplayCardIsLeftOut()
    {
        const StandInWorker worker(cuda13Hardware({{"Display", "", 86, 4 * cards::gibibyte}, cards::a100}));
        QVERIFY(check()["settings"]["devices"] == "cuda:1");
        VERIFY_CONTAINS(train({"--devices", "any"}).errors, "Display (cuda:0) is left out");
        QCOMPARE(record().settings.devices, "cuda:1");
        QCOMPARE(check({"--devices", "cuda:0"})["findings"].size(), 0);
    }

    void aSweepKeepsToOnePrecision()
    {
        const StandInWorker worker(cuda13Hardware({cards::t4, cards::rtx4090}));
        VERIFY_CONTAINS(train({"--devices", "any", "--sweep", "seed: [1, 2]"}).errors,
                        "lacks the other cards' precision");
        for (const RunId id : {1, 2})
            QVERIFY(record(id).state == RunState::Finished && record(id).settings.devices == "cuda:1");
        QVERIFY(check({"--devices", "any", "--precision", "fp16"})["settings"]["devices"] == "cuda:0");
    }

    void aCardThatIsTooSmallIsNamed()
    {
        const StandInWorker worker(cuda13Hardware({{"Tiny", "", 86, 1e6}}));
        const Result result = run({"check", "--example"});
        QCOMPARE(result.status, 0);
        VERIFY_CONTAINS(result.output, "and Tiny (cuda:0) has 1 MB free");
    }

    void anOldDriverIsNeverSilent()
    {
        const StandInWorker worker(cuda13Hardware({cards::a100}, 12020));
        const QString notice = "NVIDIA A100 (cuda:0) cannot be used, so this runs on the CPU. The NVIDIA driver is too "
                               "old: it supports CUDA 12.2, and this build of Truestep needs CUDA 13. Update the "
                               "NVIDIA driver to version 580 or newer.";
        const Json finding = check()["findings"][0];
        QCOMPARE(text(finding["kind"]), "unused_gpu");
        VERIFY_CONTAINS(text(finding["message"]), notice);

        QCOMPARE(trainAWhile().errors.count(notice), 1);
        QCOMPARE(record().settings.devices, "cpu");
        QCOMPARE(noticesInLog().filter(notice).size(), 1);
        QCOMPARE(trainAWhile().errors.count(notice), 1);
        const Result predicted = predict();
        QCOMPARE(predicted.status, 0);
        VERIFY_CONTAINS(predicted.errors, notice);

        // Whoever asks for the CPU knows.
        QVERIFY(!trainAWhile({"--devices", "cpu"}).errors.contains("NVIDIA"));
        QCOMPARE(noticesInLog().size(), 2);
        QVERIFY(!predict({"--devices", "cpu"}).errors.contains("NVIDIA"));
        QVERIFY(!train({"--devices", "cpu"}).errors.contains("NVIDIA") && noticesInLog(2).isEmpty());

        const StandInWorker updated(cuda13Hardware({cards::a100}));
        VERIFY_CONTAINS(trainAWhile().errors, "To move it to a GPU: truestep resume 1 --devices auto");
    }

    void anUnsupportedCardIsLeftOut()
    {
        const StandInWorker worker(cuda13Hardware({cards::v100, cards::t4}));
        const QString reason =
            "Its compute capability, 7.0, is too old for this build of Truestep (CUDA 13.0). Install "
            "the truestep-cuda12 package, or run installer/run with TRUESTEP_BACKEND=cuda12.";
        const Result refused = train({"--devices", "cuda:0"});
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.errors, "Tesla V100 (cuda:0) cannot be used. " + reason);

        for (RunId id = 1; const char* devices : {"auto", "any"}) {
            const Result trained = train({"--devices", devices});
            QVERIFY2(trained.status == 0, qPrintable(trained.errors));
            VERIFY_CONTAINS(trained.errors, "is left out. " + reason);
            QVERIFY(record(id).settings.devices == "cuda:1" && record(id).settings.precision == Precision::Fp16);
            QCOMPARE(noticesInLog(id++).filter(reason).size(), 1);
        }
        VERIFY_CONTAINS(predict().errors, reason);
        QCOMPARE(text(worker.lastJob()["settings"]["devices"]), "cuda:1");
        QCOMPARE(text(worker.lastJob()["settings"]["precision"]), "fp16");

        const auto held = lockGpus({worker.gpuId(1)});
        VERIFY_CONTAINS(predict().errors, "Runs are using all GPUs");
    }

    void aRunInBf16MeetsACardWithout()
    {
        const StandInWorker first(cuda13Hardware({cards::a100}));
        trainAWhile();
        QCOMPARE(record().settings.precision, Precision::Bf16);

        const StandInWorker second(cuda13Hardware({cards::t4}));
        QCOMPARE(predict().status, 0);
        QCOMPARE(text(second.lastJob()["settings"]["precision"]), "fp32");
        const Result refused = run({"resume", "1"});
        VERIFY_CONTAINS(refused.errors, "Tesla T4 has no bf16");
        QVERIFY(refused.status == 2 && record().state == RunState::Paused);

        // It is refused, and so must not say that it falls back.
        const StandInWorker third(cuda13Hardware({cards::a100}, 12020));
        const QString errors = run({"resume", "1"}).errors;
        QVERIFY2(errors.contains("driver is too old") && !errors.contains("on the CPU"), qPrintable(errors));
    }

    void theBudgetFollowsFreeMemory()
    {
        const StandInWorker worker(cuda13Hardware({cards::a100}));
        const QByteArray libraries = qgetenv("LD_LIBRARY_PATH");
        const auto restore = qScopeGuard([&] { qputenv("LD_LIBRARY_PATH", libraries); });
        qputenv("LD_LIBRARY_PATH", QCoreApplication::applicationDirPath().toUtf8() + "/stand-ins:" + libraries);
        qputenv("STAND_IN_FREE_BYTES", "80000000000");
        const std::int64_t roomy = budget();
        trainAWhile();
        QCOMPARE(worker.lastJob()["token_budget"].get<std::int64_t>(), roomy);

        // Another program has taken the card.
        qputenv("STAND_IN_FREE_BYTES", "1100000000");
        const std::int64_t tight = budget();
        QVERIFY(tight < roomy / 4);
        trainAWhile();
        QCOMPARE(worker.lastJob()["token_budget"].get<std::int64_t>(), tight);

        // A run of our own gives it back first.
        const auto held = lockGpus({worker.gpuId(0)});
        QCOMPARE(budget(), roomy);
    }

    void machinesLeaveTheBudgetToTheirWorkers()
    {
        const StandInWorker worker(cuda13Hardware({cards::a100}));
        const RunSettings settings = resolveTexts(writeExample(m_scratch->path("inputs")));
        const auto budgetOn = [&](int processes) {
            return prepareRun(settings, m_scratch->home(), ModelParts::All, {{processes}}, {}).job.tokenBudget;
        };
        QVERIFY(budgetOn(1) > 0);
        QCOMPARE(budgetOn(2), 0);
    }

    void devicesListsAndChecks()
    {
        const Hardware hardware = cuda13Hardware({cards::v100, cards::a100});
        const KernelChecked good{"add_norm", "bf16", ""};
        const StandInWorker worker(hardware, {good, good});
        const Result listed = run({"devices"});
        QCOMPARE(listed.status, 0);
        VERIFY_CONTAINS(listed.output.simplified(), "cuda:0 Tesla V100, 16.0 GiB not usable: too old for this build "
                                                    "cuda:1 NVIDIA A100, 80.0 GiB usable");
        VERIFY_CONTAINS(listed.output, "TRUESTEP_BACKEND=cuda12");
        const Result checked = run({"devices", "--check", "--json"});
        const Json devices = checked.json()["devices"];
        QCOMPARE(checked.status, 0);
        QVERIFY(devices[0]["device"] == "cpu" && devices[1]["problem"]["kind"] == "old_card" &&
                devices[2]["check"]["kernels"].size() == 2);
        QCOMPARE(worker.checked(), "cuda:1\n");

        const auto failureOf = [](const Hardware& machine, const std::vector<Event>& selfCheck) {
            const StandInWorker failing(machine, selfCheck);
            const Result result = run({"devices", "--check"});
            return result.status == 1 ? result.output + result.errors : "another status";
        };
        VERIFY_CONTAINS(failureOf(hardware, {good, KernelChecked{"rotate", "fp16", "off by 3"}}),
                        "rotate failed in fp16: off by 3");
        VERIFY_CONTAINS(failureOf(hardware, {good, WorkerFailed{.message = {"No NVRTC."}}}), "not finish. No NVRTC.");
        VERIFY_CONTAINS(failureOf(cuda13Hardware({cards::v100}), {}), "no usable GPU");
    }

    void aWrongWorkerIsNamed()
    {
        const auto restore = qScopeGuard([] { qunsetenv("TRUESTEP_WORKER"); });
        for (const char* program : {"/absent", "/bin/true", "/bin/false"}) {
            qputenv("TRUESTEP_WORKER", program);
            const Result result = run({"devices"});
            QCOMPARE(result.status, 1);
            VERIFY_CONTAINS(result.errors, "Correct TRUESTEP_WORKER");
        }
    }
};

const Suite<DeviceCommandsTest> deviceCommandsSuite("device_commands");
#include "device_commands_test.moc"
