#include "runlog/origin.h"
#include "runs/example.h"
#include "tests/support/program.h"

using namespace truestep;

/// Runs on tables whose rows and examples are not one to one.
class TablesTest : public ProgramTest {
    Q_OBJECT

    QStringList training(const std::string& table) const
    {
        writeExample(m_scratch->path("example"));
        return {"train", "--model",      text(m_scratch->path("example/tiny-bert")), "--from_scratch", "--precision",
                "fp32",  "--train_file", text(m_scratch->write("train.csv", table))};
    }

    void trainAndPause(const QStringList& arguments) const
    {
        const std::int64_t last = log().has(1) ? record().lastStep : 0;
        QProcess process;
        start(process, arguments);
        awaitStep(1, last + 2);
        process.terminate();
        QCOMPARE(finish(process).status, 130);
    }

    std::vector<Message> changes() const
    {
        std::vector<Message> messages;
        for (const RunEvent& event : log().history().events(1)) {
            if (event.kind == event_kind::examplesChanged)
                messages.push_back(event.message);
        }
        return messages;
    }

    /// As 0.3.0 would have written it, with more settings changed.
    void makeOriginOld(const Json& settings = Json::object()) const
    {
        const fs::path path = Origin::pathIn(m_scratch->home().runFolder(1));
        Json origin = readJsonFile(path);
        QCOMPARE(origin.erase("examples_hash"), 1U);
        origin["settings"].update(settings);
        writeFile(path, origin.dump());
    }

private slots:
    void init() { useNewHome(); }

    void aLongDocumentIsOneRowInMetricsAndPredictions()
    {
        // The model learns to tag every word I-x, which makes one entity of the whole document.
        std::string table = "sentence_id,word,tag\n";
        for (int word = 0; word < 30; ++word)
            table += word < 29 ? "1,a,I-x\n" : "2,a,O\n";
        const std::string words = QByteArray("a ").repeated(29).toStdString();
        const std::string tags = QByteArray("I-x ").repeated(29).toStdString();
        const fs::path evaluated = m_scratch->write("eval.csv", "word,tag\n" + words + "," + tags + "\na a,O O\n");
        const Result trained =
            run(training(table) + QStringList{"--task", "token_classification", "--max_length", "10", "--max_steps",
                                              "2", "--learning_rate", "0.01", "--eval_file", text(evaluated)});
        QVERIFY2(trained.status == 0, qPrintable(trained.errors));
        QCOMPARE(record().latest("eval/accuracy"), 29.0 / 31);
        // One right entity of two predicted, and not one for each window.
        QCOMPARE(record().latest("eval/entity_f1"), 2.0 / 3);

        const QStringList lines =
            run({"predict", "1", text(m_scratch->path("train.csv"))}).output.trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        const Json first = Json::parse(lines[0].toStdString());
        QVERIFY(first["line"] == 2 && first["prediction"].size() == 29 && first["probability"].size() == 29);
    }

    void anOldRunKeepsItsColumnsAndSaysWhenItsExamplesChange()
    {
        trainAndPause(
            training("title,text,label\na,b,x\nc,d d,y\ne,f f f f,x\ng,,y\n") +
            QStringList{"--text_column", "text", "--skip_bad_rows", "--eval_fraction", "0", "--max_steps", "1000000"});
        // It guessed one column where there is now a pair, and took a row for good that is now bad.
        makeOriginOld({{"text_column", ""}, {"skip_bad_rows", false}});
        trainAndPause({"resume", "1"});
        QCOMPARE(record().settings.textPairColumn, "");
        QCOMPARE(changes().size(), 0U);

        // As many examples as before, but other tokens.
        makeOriginOld({{"max_length", 4}});
        trainAndPause({"resume", "1"});
        QCOMPARE(changes().size(), 1U);
        trainAndPause({"resume", "1"});
        QCOMPARE(changes().size(), 1U);
    }
};

const Suite<TablesTest> tablesSuite("tables");
#include "tables_test.moc"
