#include "exports/export.h"
#include "interchange/foreign_log.h"
#include "interchange/import.h"
#include "interchange/trainer_arguments.h"
#include "tests/support/fixtures.h"

using namespace truestep;

class ImportTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    RunLog log() const { return RunLog(m_scratch->home()); }
    std::vector<RunId> import(const fs::path& path) const
    {
        std::vector<RunId> runs;
        for (const Importer::Imported& imported : Importer(path, {}, false).update(log(), {}))
            runs.push_back(imported.run);
        return runs;
    }
    RunHistory imported(const std::string& name, const std::string& bytes) const
    {
        return log().history().all(import(m_scratch->write(name, bytes)).at(0));
    }

    static QString lossesOf(const RunHistory& history)
    {
        QStringList items;
        for (const StepRecord& step : history.steps)
            items << QString("%1:%2").arg(step.step).arg(step.loss);
        for (const MetricRecord& metric : history.metrics)
            items << QString("%1 %2:%3").arg(text(metric.name)).arg(metric.step).arg(metric.value);
        return items.join(' ');
    }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void aTrainerStateAsPythonWritesIt()
    {
        const std::string state =
            "{\"log_history\": [{\"loss\": 3, \"step\": 1, \"epoch\": 0.5, \"note\": \"NaN} \\\" 7\"},"
            "{\"loss\": NaN, \"step\": 2}, {\"loss\": 9, \"step\": 3}, {\"eval_loss\": -Infinity},"
            "{\"loss\": 1e999, \"step\": 3, \"flos\": 1000000000000000000000000}], \"max_steps\": 9}";
        const RunHistory history = imported("a/trainer_state.json", state);
        QCOMPARE(lossesOf(history), "1:3 2:nan 3:inf eval/loss 3:-inf flos 3:1e+24");
        QVERIFY(history.steps[0].epoch == 0.5 && history.steps[1].status == step_status::nonFinite &&
                log().run(1).totalSteps == 9);
        QCOMPARE(
            Database(m_scratch->home().log())
                .number(
                    "SELECT count(*) FROM steps WHERE coalesce(examples, tokens, learning_rate, wall_time) NOTNULL"),
            0);
        QVERIFY(!log().run(1).knows("learning_rate") && !log().run(1).resumable());

        // Wherever the file is torn.
        for (size_t size = state.find("{\"loss\": 9"); size < state.find("{\"eval") - 2; ++size)
            QCOMPARE(lossesOf(imported("torn/trainer_state.json", state.substr(0, size))), "1:3 2:nan");
        QCOMPARE(log().runs().size(), 2);
        VERIFY_CONTAINS(errorOf([&] { imported("b/trainer_state.json", std::string(100'000, '[')); }),
                        "no log_history");
    }

    void eventFilesOfTensorBoard()
    {
        QCOMPARE(import(sourcePath("tests/references/events")).size(), 2);
        QCOMPARE(lossesOf(log().history().all(log().find("events/plain").id)), "1:4 2:nan 3:1.5 4:1 eval/loss 2:0.25");
        QCOMPARE(lossesOf(log().history().all(log().find("events/tensors").id)),
                 "double 5:0.1 float 5:0.5 half 5:2.5 long 5:-7");
    }

    /// Work that grows with the square of the entries would take hours here.
    void aStateWithMillionsOfEntries()
    {
        const std::string entries = QByteArray("{},").repeated(3'000'000).toStdString();
        const std::string state = R"({"log_history": [)" + entries + R"({"loss": 2, "step": 7}]})";
        QCOMPARE(lossesOf(imported("a/trainer_state.json", state)), "7:2");
    }

    void eventFilesOfLightning()
    {
        const RunHistory theirs{.metrics = {{1, "lr-AdamW", 0.5}, {1, "train_loss_step", 2}, {1, "val_loss", 3}}};
        const RunHistory history = imported("a/events.out.tfevents.1", eventFileOf({}, theirs));
        QCOMPARE(lossesOf(history), "1:2 eval/loss 1:3");
        QCOMPARE(history.steps[0].learningRate, 0.5);
        m_scratch->write("a/events.out.tfevents.2", eventFileOf({}, {.metrics = {{2, "lr-AdamW", 0.25}}}));
        QCOMPARE(log().history().all(import(m_scratch->path("a")).at(0)).steps.at(1).learningRate, 0.25);
    }

    void whatIsExportedComesBack()
    {
        const RunHistory history = imported(
            "a/metrics.csv",
            "epoch,lr-AdamW,step,train_loss,val_loss\r\n,0.5,0,,\r\n0,,0,2.5,\r\n0,,4,nan,\r\n0,,4,,1.25\r\n1,,9,0.7");
        QCOMPARE(lossesOf(history), "0:2.5 4:nan eval/loss 4:1.25");
        QCOMPARE(history.steps[0].learningRate, 0.5);
        for (const char* name : {"b/trainer_state.json", "c/events.out.tfevents.1"}) {
            exportRuns(log(), {1}, m_scratch->write(name, ""));
            QCOMPARE(lossesOf(log().history().all(import(m_scratch->path(name)).at(0))), lossesOf(history));
        }
        const std::string events = contentOf(m_scratch->path("c/events.out.tfevents.1"));
        for (size_t lost = 1; lost < 40; ++lost)
            QCOMPARE(lossesOf(imported("d/x.tfevents", events.substr(0, events.size() - lost))), "0:2.5 4:nan");
    }

    void aTableThatASpreadsheetSavedLosesNoNumber()
    {
        QCOMPARE(lossesOf(imported("a/metrics.csv", "Step;Train Loss\n1;2,5\n2;0,75\n")), "1:2.5 2:0.75");
        VERIFY_CONTAINS(errorOf([&] { imported("b/metrics.csv", "step,loss\n1,#DIV/0!\n2,1\n"); }), "line 2");
    }

    void aFollowedFolderRunsUntilItsLogEnds()
    {
        Importer follower(m_scratch->path("out"), "theirs", true);
        QVERIFY(follower.update(log(), {}).empty());
        m_scratch->write("out/checkpoint-1/trainer_state.json", "{\"log_history\": [{\"loss\": 3, \"step\": 1}]}");
        follower.update(log(), {});
        QVERIFY(!log().noticeInterrupted() && log().find("theirs").state == RunState::Running &&
                follower.update(log(), {}).empty());
        m_scratch->write("out/checkpoint-2/trainer_state.json",
                         "{\"log_history\": [{\"loss\": 3, \"step\": 1}, {\"train_runtime\": 5, \"step\": 2}]}");
        QCOMPARE(follower.update(log(), {}).at(0).run, 1);
        QVERIFY(log().run(1).state == RunState::Finished && log().run(1).lastStep == 2 && log().run(1).rewinds == 0);
    }

    void argumentsOfTrainerLoadAndTheRestIsListed()
    {
        const TrainerArguments arguments = readSettingsOrArguments(m_scratch->write(
            "sft.yaml",
            "model_name_or_path: org/m\noutput_dir: out\nper_device_train_batch_size: 4\ngradient_accumulation_steps: "
            "8\n"
            "warmup_ratio: 0.03\nbf16: true\nuse_peft: true\nlora_r: 8\nlora_target_modules: [q_proj, v_proj]\n"
            "eval_strategy: epoch\neval_steps: 500\nlr_scheduler_type: reduce_lr_on_plateau\nhub_token: "
            "hf_secret\nfsdp: null\n"));
        const RunSettings settings = parseSettings(arguments.texts, {});
        QVERIFY(settings.model == "org/m" && settings.batchSize == 32 && settings.warmupSteps == 0.03 &&
                settings.precision == Precision::Bf16 && settings.loraRank == 8 &&
                settings.loraTargetModules == "q_proj,v_proj" && settings.evalSteps == 0);
        QCOMPARE(listText(arguments.unmatched), "output_dir: out, lr_scheduler_type: reduce_lr_on_plateau, hub_token, "
                                                "assistant_only_loss: false");
    }
};

const Suite<ImportTest> importSuite("import");
#include "import_test.moc"
