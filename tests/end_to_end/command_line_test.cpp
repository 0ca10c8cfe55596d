#include "tests/support/program.h"
#include <QTcpServer>

#include <csignal>

using namespace truestep;

class CommandLineTest : public ProgramTest {
    Q_OBJECT

    /// A run on two ranks that would go on for hours.
    void startEndless(QProcess& process) const
    {
        start(process, {"train", "--example", "--name", "endless", "--max_steps", "9000000", "--devices", "cpu,cpu"});
        awaitStep(1, 2);
        QCOMPARE(workersOf(m_scratch->home()).size(), 2);
    }

    void verifyEnded(RunState state, bool withWeights) const
    {
        QTRY_VERIFY_WITH_TIMEOUT(workersOf(m_scratch->home()).isEmpty(), patience);
        const Json shown = run({"show", "endless", "--json"}).json();
        QCOMPARE(shown["state"].get<std::string>(), nameOf(state));
        QCOMPARE(fs::exists(record().modelDir + "/model.safetensors"), withWeights);
        QCOMPARE(std::ssize(RunLog(m_scratch->home()).history().all(1).steps), record().lastStep);
    }

    /// As a launcher would start it, with a home of its own unless it is the first.
    void startAsRank(QProcess& process, int rank, quint16 port, const QStringList& flags) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("WORLD_SIZE", "2");
        environment.insert("RANK", QString::number(rank));
        environment.insert("MASTER_ADDR", "127.0.0.1");
        environment.insert("MASTER_PORT", QString::number(port));
        environment.insert("OMP_NUM_THREADS", "1"); // Each would take every core, and their threads spin as they wait.
        if (rank > 0)
            environment.insert("TRUESTEP_HOME", text(m_scratch->path("elsewhere")));
        process.setProcessEnvironment(environment);
        start(process, flags);
    }

    std::array<Result, 2> runOnTwoMachines(const QStringList& flags, const QStringList& moreOnSecond = {},
                                           const QStringList& onFirst = {}) const
    {
        QTcpServer unused;
        unused.listen(QHostAddress::LocalHost);
        const quint16 port = unused.serverPort();
        unused.close();
        std::array<QProcess, 2> processes;
        startAsRank(processes[0], 0, port, onFirst.isEmpty() ? flags : onFirst);
        startAsRank(processes[1], 1, port, flags + moreOnSecond);
        return {finish(processes[0]), finish(processes[1])};
    }

private slots:
    void init() { useNewHome(); }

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
        const RunHistory history = RunLog(m_scratch->home()).history().all(2);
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

    void checkListsWhatItFindsAndMeasures()
    {
        const QString rows = text(m_scratch->write("rows.csv", "text,label\nparcel,a\nparcel,a\ncard,b\n,b\n"));
        const QStringList flags{"check", "--example", "--train_file", rows, "--eval_fraction", "0"};
        const Result refused = run(flags);
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.output, "rows.csv, line 3\n    To settle it: --drop_duplicates true");
        VERIFY_CONTAINS(refused.errors, "rows.csv, line 5");

        const Json checked = run(flags + QStringList{"--skip_bad_rows", "--show", "3", "--json"}).json();
        QVERIFY(checked["findings"][0]["kind"] == "bad_rows" && checked["classes"][0]["train"] == 2);
        QVERIFY(checked["estimate"]["seconds"] > 0 && checked["example"]["label"] == "b");
        QCOMPARE(run({"preview", rows, rows, "--json"}).json()["row_count"].get<int>(), 8);

        const Json preset =
            run({"check", "--example", "--preset", "quick", "--quick", "--warmup_steps", "7", "--json"}).json();
        QVERIFY(preset["total_steps"] == 50 && preset["settings"]["warmup_steps"] == 7 && !preset.contains("estimate"));
        QVERIFY(RunLog(m_scratch->home()).runs().empty());
    }

    void anotherToolsFileLoadsAndFlagsWin()
    {
        const QString file = text(m_scratch->write("args.yaml", "output_dir: out\nper_device_train_batch_size: 3\n"));
        const QStringList flags{"check", file, "--example", "--quick", "--json", "--batch_size", "5"};
        const Result result = run(flags);
        VERIFY_CONTAINS(result.errors, "output_dir: out");
        QCOMPARE(result.json()["settings"]["batch_size"].get<int>(), 5);
    }

    void rowsAreNamedAsASpreadsheetShowsThem()
    {
        const QString rows = text(m_scratch->write("rows.csv", "text,label\n\"my\ncard\",a\nparcel,b\nparcel,b\n"));
        const QStringList data{"--example", "--train_file", rows, "--eval_file", rows, "--max_steps", "1"};
        VERIFY_CONTAINS(run(QStringList{"check", "--quick"} + data).output, "rows.csv, line 5 (spreadsheet row 4)");
        const Json shown = run(QStringList{"check", "--quick", "--json", "--show", "2"} + data).json()["example"];
        QVERIFY(shown["line"] == 4 && shown["row"] == 3);
        QCOMPARE(run(QStringList{"train"} + data).status, 0);
        const auto lastRow = [](const QString& lines) {
            return Json::parse(lines.trimmed().section('\n', -1).toStdString()).value("row", 0);
        };
        QCOMPARE(lastRow(run({"predict", "1", rows}).output), 4);
        QCOMPARE(lastRow(text(contentOf(m_scratch->path("home/runs/1/eval_predictions.jsonl")))), 4);
    }

    void corruptWeightsFailTheRun()
    {
        m_scratch->write("home/example/tiny-bert/model.safetensors", "not a weights file at all");
        const Result result = run({"train", "--example", "--from_scratch", "false", "--devices", "cpu,cpu"});
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.errors, "model.safetensors is damaged");
        QCOMPARE(record().state, RunState::Failed);
        QVERIFY(workersOf(m_scratch->home()).isEmpty());
    }

    void stopFromAnotherProcessKeepsTheWeights()
    {
        QProcess training;
        startEndless(training);
        QCOMPARE(run({"stop", "endless"}).status, 0);
        QCOMPARE(finish(training).status, 0);
        verifyEnded(RunState::Stopped, true);
        QCOMPARE(run({"stop", "endless"}).status, 2);
    }

    void controlCKeepsTheWeights()
    {
        QProcess training;
        startEndless(training);
        ::kill(static_cast<pid_t>(training.processId()), SIGINT);
        QCOMPARE(finish(training).status, 130);
        verifyEnded(RunState::Paused, true);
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
        verifyEnded(RunState::Failed, false);
    }

    void workersOutliveTheEngineJustToSave()
    {
        QProcess training;
        startEndless(training);
        training.kill();
        finish(training);
        verifyEnded(RunState::Interrupted, true);
    }

    void theSettingsPageIsCurrent()
    {
        QVERIFY2(text(contentOf(sourcePath("docs/settings.md"))).endsWith(run({"settings"}).output),
                 "Replace its tables with the output of: truestep settings");
        VERIFY_CONTAINS(run({"settings"}).output, "`learning_rate`");
    }

    void twoMachinesGiveTheResultOfOne()
    {
        const QStringList flags{"train", "--example", "--max_steps", "5",     "--precision",
                                "fp64",  "--devices", "cpu",         "--json"};
        const double alone = run(flags).json()["eval_loss"];
        for (const QStringList& more : {QStringList{"--devices", "cpu,cpu"}, {"--parallelism", "pipeline"}}) {
            const auto [first, second] = runOnTwoMachines(flags + more);
            QVERIFY2(first.status == 0 && second.status == 0, qPrintable(first.errors + second.errors));
            QVERIFY(std::abs(first.json()["eval_loss"].get<double>() - alone) < 1e-9);
            QCOMPARE(first.json()["facts"]["processes"].get<int>(), 2);
        }
        QVERIFY(!fs::exists(m_scratch->path("elsewhere/runs.db")));
        for (const Result& result : runOnTwoMachines(flags, {"--seed", "7"})) {
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.errors, "differ in seed");
        }
    }

    void twoMachinesGoOnFromTheCheckpointOfOne()
    {
        const QStringList flags{"train", "--example", "--max_steps", "200",   "--precision",
                                "fp64",  "--devices", "cpu",         "--json"};
        QProcess training;
        start(training, flags);
        awaitStep(1, 2);
        QCOMPARE(run({"pause", "1"}).status, 0);
        finish(training);
        const auto [first, second] = runOnTwoMachines(flags, {}, {"resume", "1", "--json"});
        QVERIFY2(first.status == 0 && second.status == 0, qPrintable(first.errors + second.errors));
        QVERIFY(std::abs(first.json()["eval_loss"].get<double>() - run(flags).json()["eval_loss"].get<double>()) <
                1e-9);
    }

    void predictAgreesWithTheLastEvaluation()
    {
        const QString rows = text(
            m_scratch->write("rows.csv", "text,label\nthe parcel is stuck,delivery\n\nmy card was charged,billing\n"));
        QCOMPARE(run({"train", "--example", "--preset", "trainer", "--max_steps", "150", "--eval_file", rows}).status,
                 0);
        QCOMPARE(run({"train", "--model", text(record().modelDir), "--train_file", rows, "--eval_file", rows,
                      "--preset", "trainer", "--lora_rank", "2", "--learning_rate", "0.01"})
                     .status,
                 0);
        for (const char* id : {"1", "2"}) {
            const QStringList lines =
                run({"predict", id, text(m_scratch->write("new.txt", "the parcel is stuck\nmy card was charged"))})
                    .output.split('\n', Qt::SkipEmptyParts);
            std::ifstream evaluated(m_scratch->path("home/runs") / id / "eval_predictions.jsonl");
            QCOMPARE(lines.size(), 2);
            for (Json expected; const QString& line : lines) {
                evaluated >> expected;
                const Json answer = Json::parse(line.toStdString());
                QVERIFY2(answer["prediction"] == expected["label"], qPrintable(line));
                QVERIFY(std::abs(std::log(answer["probability"].get<double>()) + expected["loss"].get<double>()) <
                        0.01);
            }
        }
        VERIFY_CONTAINS(run({"predict", "1", text(m_scratch->write("other.csv", "a,b\n1,2\n"))}).errors,
                        "has no column \"text\"");
    }

    void predictKeepsARunsFp32()
    {
        const QString rows = text(m_scratch->write("rows.csv", "text,label\nthe lamp was charged late,billing\n"));
        QCOMPARE(run({"train", "--example", "--preset", "trainer", "--max_steps", "30", "--precision", "fp32",
                      "--eval_file", rows})
                     .status,
                 0);
        Json evaluated;
        std::ifstream(m_scratch->path("home/runs/1/eval_predictions.jsonl")) >> evaluated;
        const Json logits = Json::parse(run({"predict", "1", rows, "--logits"}).output.toStdString())["logits"][0];
        // The loss is that of one of the classes.
        double total = 0;
        for (const double logit : logits)
            total += std::exp(logit);
        QVERIFY(std::ranges::any_of(logits.get<std::vector<double>>(), [&](double logit) {
            return std::abs(std::log(total) - logit - evaluated["loss"].get<double>()) < 2e-6;
        }));
    }

    void aModelLearnsToAnswerAndStop()
    {
        m_scratch->write("llama/config.json", jsonText({{"model_type", "llama"},
                                                        {"vocab_size", 400},
                                                        {"hidden_size", 32},
                                                        {"intermediate_size", 64},
                                                        {"num_hidden_layers", 2},
                                                        {"num_attention_heads", 2},
                                                        {"eos_token_id", 1}}));
        m_scratch->write("llama/tokenizer.json", contentOf(sourcePath("tests/references/tokenizers/like_llama3.json")));
        const QString rows = text(m_scratch->write("rows.csv", "question,answer\nsay a,Crème\nsay b,語 x\n"));
        const Result trained =
            run({"train", "--task", "instruction", "--model", text(m_scratch->path("llama")), "--from_scratch",
                 "--train_file", rows, "--eval_fraction", "0", "--max_steps", "300", "--learning_rate", "0.005"});
        QVERIFY2(trained.status == 0, qPrintable(trained.errors));
        QCOMPARE(run({"predict", "1", rows}).output.remove('"'),
                 "{line:2,prediction:Crème,row:2,stopped:true,loops:false}\n{line:3,prediction:語 "
                 "x,row:3,stopped:true,loops:false}\n");
        VERIFY_CONTAINS(run({"predict", "1", rows, "--max_new_tokens", "1"}).output, "\"stopped\":false");
    }
};

const Suite<CommandLineTest> commandLineSuite("command_line");
#include "command_line_test.moc"
