// The main job through the window, the real worker and the fused CUDA kernels, on the simulated GPU.
#include "spec/model_spec.h"
#include "tests/support/window_driver.h"

#include <QProcess>
#include <QtEndian>

using namespace truestep;

class SimulatedGpuTest : public WindowDriver {
    Q_OBJECT

    /// A file of 24 rows, and the settings that read it.
    Json dataFor(const QString& kind) const
    {
        const QStringList words = QString("my card was charged twice and the parcel is stuck at the depot").split(' ');
        std::string lines;
        for (int number = 0; number < 24; ++number) {
            const QStringList sentence = words.mid(number % 5, 2 + number % 7);
            const std::string line = sentence.join(' ').toStdString();
            Json row{{"text", line}};
            if (kind == "classification" || kind == "regression")
                row["label"] = number % 3;
            if (kind == "multi_label")
                row["labels"] = number % 2 == 0 ? Json::array({"a"}) : Json::array({"b", "c"});
            if (kind == "instruction")
                row = {{"prompt", line}, {"completion", words[number % 9].toStdString()}};
            if (kind == "token_classification") {
                row = Json::object();
                for (const QString& word : sentence) {
                    row["tokens"].push_back(word.toStdString());
                    row["tags"].push_back(word.size() > 4 ? "B-long" : "O");
                }
            }
            lines += row.dump() + "\n";
        }
        return {{"task", kind == "multi_label" ? "classification" : kind.toStdString()},
                {"multi_label", kind == "multi_label"},
                {"train_file", m_scratch->write("rows.jsonl", lines).string()}};
    }

    /// Small, with heads of 8 and the bundled example's tokenizer.
    fs::path modelOf(const QString& family) const
    {
        writeExample(m_scratch->path("inputs"));
        fs::path folder = m_scratch->path("inputs/tiny-bert");
        const Json vocabulary = readJsonFile(folder / model_file::config)["vocab_size"];
        Json config = readJsonFile(sourcePath("tests/references/models/" + family.toStdString() + ".json"))["config"];
        const Json sizes{
            {"hidden_size", 16}, {"dim", 16}, {"n_embd", 16}, {"head_dim", 8}, {"max_position_embeddings", 64},
            {"n_positions", 64}};
        for (const auto& [key, size] : sizes.items()) {
            if (config.contains(key))
                config[key] = size;
        }
        config.update({{"vocab_size", vocabulary}, {"eos_token_id", 3}, {"initializer_range", 0.2}});
        writeFile(folder / model_file::config, config.dump());
        return folder;
    }

    /// With so large an epsilon, AdamW does not magnify the rounding of small gradients.
    Json settingsFor(const QString& family, const QString& kind) const
    {
        Json settings{{"model", modelOf(family).string()},
                      {"from_scratch", true},
                      {"dropout", 0.1},
                      {"max_length", 32},
                      {"mlm_probability", 0.5},
                      {"eval_fraction", 0.2},
                      {"eval_steps", 10'000},
                      {"batch_size", 5},
                      {"micro_batch_size", 3},
                      {"learning_rate", 2e-3},
                      {"lr_scheduler_type", "constant"},
                      {"adam_epsilon", 1e-2},
                      {"max_steps", 100'000}};
        settings.update(dataFor(kind));
        return settings;
    }

    void startFromTheForm(const Json& settings) const
    {
        click("new-run");
        drop(m_scratch->write("run.yaml", settings.dump()));
        QTRY_COMPARE(shown<QLineEdit>("name")->text(), text(settings["name"]));
        click("start");
    }

    void awaitState(RunId id, RunState state) const
    {
        const RunLog log(m_scratch->home());
        QTRY_VERIFY_WITH_TIMEOUT(log.has(id) && !log.run(id).active(), patience);
        QVERIFY2(log.run(id).state == state, log.run(id).error.c_str());
    }

    std::vector<double> lossesOf(RunId id) const
    {
        const Database database(m_scratch->home().log());
        std::vector<double> losses;
        for (std::int64_t step = 1; step <= record(id).lastStep; ++step)
            losses.push_back(
                1e-9 * static_cast<double>(database.number(
                           "SELECT CAST(1e9 * loss AS INTEGER) FROM steps WHERE run_id = ? AND step = ?", id, step)));
        return losses;
    }

    static std::vector<double> weightsIn(const fs::path& folder)
    {
        const std::string bytes = contentOf(folder / model_file::weights);
        const size_t start = 8 + qFromLittleEndian<quint64>(bytes.data());
        std::vector<float> weights((bytes.size() - start) / sizeof(float));
        std::memcpy(weights.data(), bytes.data() + start, bytes.size() - start);
        return {weights.begin(), weights.end()};
    }

    static void verifyClose(const std::vector<double>& actual, const std::vector<double>& expected, double tolerance)
    {
        QVERIFY(!expected.empty() && actual.size() == expected.size());
        for (size_t index = 0; index < expected.size(); ++index)
            QVERIFY2(std::abs(actual[index] - expected[index]) <= tolerance,
                     qPrintable(QString("at %1: %2, not %3").arg(index).arg(actual[index]).arg(expected[index])));
    }

    /// As far as the first run came.
    void repeatOnTheCpu(Json settings) const
    {
        settings.update({{"name", "cpu"}, {"devices", "cpu"}, {"precision", "fp32"}, {"max_steps", record().lastStep}});
        startFromTheForm(settings);
        awaitState(2, RunState::Finished);
    }

    QString eventsOfKind(const char* kind) const
    {
        QStringList texts;
        for (const RunEvent& event : RunLog(m_scratch->home()).history().events(1)) {
            if (event.kind == kind)
                texts << text(event.message.text());
        }
        return texts.join('\n');
    }

    QString commandLine(const QStringList& arguments, int expectedStatus) const
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        qputenv("TRUESTEP_HOME", m_scratch->home().root.c_str());
        process.start(QCoreApplication::applicationDirPath() + "/truestep", arguments);
        process.waitForFinished(patience);
        const QString output = process.readAll();
        return process.exitCode() == expectedStatus ? output : QString("exit status %1").arg(process.exitCode());
    }

private slots:
    void initTestCase()
    {
        qputenv("TRUESTEP_WORKER", (QCoreApplication::applicationDirPath() + "/../simulated/truestep-worker").toUtf8());
        qunsetenv("CUDA_VISIBLE_DEVICES");
    }

    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        openWindow();
    }

    void cleanup()
    {
        m_window.reset();
        for (const char* name : {"TRUESTEP_SIMULATED_FAULT", "TRUESTEP_SIMULATED_GPUS", "TRUESTEP_SIMULATED_DRIVER"})
            qunsetenv(name);
    }

    void aFittedHeadAndWhatFollowsTraining()
    {
        Json settings = settingsFor("bert", "masked_lm");
        settings.update({{"name", "base"}, {"devices", "cpu"}, {"max_steps", 1}});
        startFromTheForm(settings);
        awaitState(1, RunState::Finished);
        settings.update(dataFor("classification"));
        settings.update({{"model", record().modelDir},
                         {"from_scratch", false},
                         {"class_weights", "0: 3"},
                         {"max_steps", 3},
                         {"precision", "fp32"},
                         {"test_file", Json(settings["train_file"])}});
        for (RunId id = 2; const char* device : {"cuda:0", "cpu"}) {
            settings.update({{"name", device}, {"devices", device}});
            startFromTheForm(settings);
            awaitState(id++, RunState::Finished);
        }
        QCOMPARE(record(2).settings.headInit, "fitted");
        verifyClose(lossesOf(2), lossesOf(3), 1e-3);
        verifyClose({record(2).latest("test/loss")}, {record(3).latest("test/loss")}, 1e-3);
        VERIFY_CONTAINS(commandLine({"suspects", "2", "--devices", "cuda:0"}, 0), "Rows checked: 24");
    }

    /// Each family and each task at least once, or with TRUESTEP_EVERY_FAMILY_AND_TASK every pair of them.
    void mainJob_data()
    {
        QTest::addColumn<QString>("family");
        QTest::addColumn<QString>("kind");
        const QStringList encoders{"bert", "distilbert", "roberta", "xlm-roberta", "mpnet", "deberta-v2", "modernbert"};
        const QStringList families = encoders + QStringList{"gpt2",   "llama",       "mistral", "qwen2",  "qwen3",
                                                            "gemma2", "gemma3_text", "phi3",    "smollm3"};
        for (qsizetype index = 0; index < families.size(); ++index) {
            QStringList kinds =
                index < encoders.size() ? QStringList{"masked_lm"} : QStringList{"causal_lm", "instruction"};
            kinds << QStringList{"classification", "multi_label", "regression"};
            if (findModelFamily(families[index].toStdString()).tagger)
                kinds << "token_classification";
            if (!qEnvironmentVariableIsSet("TRUESTEP_EVERY_FAMILY_AND_TASK"))
                kinds = {kinds[index % kinds.size()]};
            for (const QString& kind : kinds)
                QTest::newRow(qPrintable(families[index] + " " + kind)) << families[index] << kind;
        }
    }

    void mainJob()
    {
        QFETCH(QString, family);
        QFETCH(QString, kind);
        Json settings = settingsFor(family, kind);
        settings.update({{"name", "gpu"}, {"precision", "fp32"}});
        startFromTheForm(settings);
        QTRY_VERIFY_WITH_TIMEOUT(points() >= 2, patience);
        click("pause");
        awaitState(1, RunState::Paused);
        const std::int64_t paused = record().lastStep;
        click("resume");
        QTRY_VERIFY_WITH_TIMEOUT(points() >= paused + 2, patience);
        click("stop");
        awaitState(1, RunState::Stopped);
        QCOMPARE(record().settings.devices, "cuda:0");
        VERIFY_CONTAINS(eventsOfKind(event_kind::resumed), QString("after step %1, on cuda:0").arg(paused));
        QCOMPARE(eventsOfKind(event_kind::kernelReplaced), "");

        QTRY_VERIFY(shown<QPushButton>("resume"));
        constexpr int lastModel = 7;
        choose(shown<QPushButton>("exportOpened")->menu(), lastModel);
        answerFileDialog(m_scratch->path("exported"));
        repeatOnTheCpu(settings);
        QTRY_VERIFY_WITH_TIMEOUT(fs::exists(m_scratch->path("exported")), patience);
        verifyClose(lossesOf(1), lossesOf(2), 1e-4);
        verifyClose(weightsIn(m_scratch->path("exported")), weightsIn(record(2).modelDir), 1e-4);
    }

    void aWrongKernelIsReplacedAndTold()
    {
        qputenv("TRUESTEP_SIMULATED_FAULT", "ActivateRowsBackward:block");
        // Another card, so that its verdicts are its own.
        qputenv("TRUESTEP_SIMULATED_GPUS", "Faulty T4:75:16");
        Json settings = settingsFor("qwen3", "instruction");
        settings.update({{"name", "gpu"}, {"max_steps", 8}});
        const QString file = text(m_scratch->write("faulty.yaml", settings.dump()));
        VERIFY_CONTAINS(commandLine({"devices", "--check"}, 1), "activation");
        VERIFY_CONTAINS(commandLine({"check", file}, 0), "cuda:0");
        VERIFY_CONTAINS(commandLine({"train", file}, 0), "On cuda:0 the fused activation kernel failed its self-check");
        QCOMPARE(record().settings.precision, Precision::Fp16);
        VERIFY_CONTAINS(eventsOfKind(event_kind::kernelReplaced), "activation");
        VERIFY_CONTAINS(commandLine({"predict", "1", text(settings["train_file"]), "--max_new_tokens", "3"}, 0),
                        "activation kernel failed");
        repeatOnTheCpu(settings);
        verifyClose(lossesOf(1), lossesOf(2), 0.01);
    }

    /// The other suites' stand-ins report facts. Here the worker must get them from the driver.
    void theWorkerAsksTheDriver()
    {
        qputenv("TRUESTEP_SIMULATED_GPUS", "Tesla V100:70:16,Other:86:24");
        const Json cards = Json::parse(commandLine({"devices", "--json"}, 0).toStdString());
        VERIFY_CONTAINS(text(cards.dump()), "Tesla V100");
        QCOMPARE(text(cards.dump()).count("old_card"), 1);
        qputenv("TRUESTEP_SIMULATED_DRIVER", "12020");
        VERIFY_CONTAINS(commandLine({"devices"}, 0), "580");
    }
};

const Suite<SimulatedGpuTest> simulatedGpuSuite("simulated_gpu");
#include "simulated_gpu_test.moc"
