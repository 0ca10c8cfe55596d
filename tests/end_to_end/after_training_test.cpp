#include "exports/row_copies.h"
#include "interchange/settings_file.h"
#include "jobs/branch.h"
#include "readers/rows.h"
#include "study/run_examples.h"
#include "study/suspects.h"
#include "tests/support/tiny_runs.h"

namespace truestep {

/// Its tests share one home, whose first run is the example. That stands in for a pretrained model.
class AfterTrainingTest : public TinyRunsTest {
    Q_OBJECT

    /// Of the example's tickets, with these classes renamed so that its head does not fit.
    fs::path tickets(const std::string& name, int first, int count) const
    {
        const QStringList lines = text(contentOf(home().example() / "tickets.csv")).split('\n');
        return m_scratch->write(name, "text,label\n" + (lines.mid(1 + first, count).join("!\n") + "!\n").toStdString());
    }

    QStringList fineTuning(const QString& more, const std::string& file = "few.csv") const
    {
        return QStringList{"train", "--json", "--model", text(record().modelDir), "--train_file", path(file)} +
               QProcess::splitCommand(more);
    }

private slots:
    void initTestCase()
    {
        useNewHome();
        succeed({"train", "--example"});
        tickets("few.csv", 0, 300);
        tickets("test.csv", 2000, 400);
        succeed(fineTuning("--name tuned --test_file " + path("test.csv")));
    }

    void theDefaultsAreStoredAndBeatTrainers()
    {
        const Json tuned = shown(2);
        QVERIFY(tuned["settings"]["head_init"] == "fitted");
        QVERIFY(tuned["result"]["baselines"]["frozen_model"] > 0.85);
        QVERIFY(metricAt(tuned, "test/accuracy", tuned["model_step"]) > 0.9);
        QVERIFY(Origin(record(2), home()).settings().automatic.empty());

        const Json plain = run(fineTuning("--preset trainer --num_train_epochs 1 --seed 1")).json();
        QVERIFY(metricAt(plain, "eval/accuracy", 0) < 0.6);
        QVERIFY(!plain["result"]["baselines"].contains("frozen_model"));

        m_scratch->write("again.yaml", settingsYaml(settingsToRepeat(record(2), home())));
        const Json again = run({"train", path("again.yaml"), "--json"}).json();
        verifySameRun(again["id"], 2);
    }

    void evaluateAgreesWithPredict()
    {
        const Json score = run({"evaluate", "tuned", path("test.csv"), "--json", "--against", "tuned"}).json();
        QCOMPARE(score["metrics"]["accuracy"].get<double>(), record(2).latest("test/accuracy"));
        QCOMPARE(score["classes"].size(), 6);
        QVERIFY(score["against"]["accuracy"]["interval"] == (Json{0, 0}));

        succeed({"predict", "tuned", path("test.csv"), "--output", path("labelled.xlsx")});
        double right = 0;
        for (const Row& row : firstRows(m_scratch->path("labelled.xlsx"), defaultSettings(), 1000)) {
            right += row.fields["label"] == row.fields["prediction"] ? 1 : 0;
            QVERIFY(row.fields["runner_up"] != row.fields["prediction"]);
        }
        QCOMPARE(right / 400, score["metrics"]["accuracy"].get<double>());
        m_scratch->write("odd.csv", "text,label\nhello,billing!\nhello,unheard of\n");
        refuse({"evaluate", "tuned", path("odd.csv")}, "line 3");
        m_scratch->write("own.csv", "text,prediction\na b,login!\nb c,login!\nc d,defect!\nd e,defect!\n");
        refuse({"evaluate", "tuned", path("own.csv")}, "--label_column");
        VERIFY_CONTAINS(run({"evaluate", "tuned", path("few.csv")}).errors,
                        "also trained on, which flatters the score: 270");
        m_scratch->write("two.csv", "body of it,comment\nmy card was charged twice,as said on the phone\n");
        refuse({"predict", "tuned", path("two.csv")}, "--text_column");
        m_scratch->write("one.csv", "id,comment\nT-1,my card was charged twice\n");
        VERIFY_CONTAINS(run({"predict", "tuned", path("one.csv")}).errors, "so \"comment\" was read");
    }

    void aLabelledFileKeepsItsRowsAndColumns()
    {
        m_scratch->write("new.csv",
                         ",id,text,prediction\n0,007,my card was charged twice,old\n"
                         "1,=A1,\"the app\nis locked\",\n2,9,,\n\n3,10,the parcel has not arrived,\n4,11, ,\n");
        const QStringList labelling{"predict", "tuned", path("new.csv"), "--output"};
        succeed(labelling + QStringList{path("out.csv")});
        const QString written =
            text(contentOf(m_scratch->path("out.csv"))).remove(QRegularExpression(R"(,0\.\d+,\w+!,[\d.e-]+)"));
        QCOMPARE(written, ",id,text,prediction,prediction_2,probability_2,runner_up_2,runner_up_probability_2\n"
                          "0,007,my card was charged twice,old,billing!\n1,'=A1,\"the app\nis locked\",,login!\n"
                          "2,9,,,,,,\n,,,,,,,\n3,10,the parcel has not arrived,,delivery!\n4,11, ,,,,,\n");
        QCOMPARE(run({"predict", "tuned", path("new.csv")}).output.count(R"("prediction":null)"), 2);
        refuse(labelling + QStringList{path("new.csv"), "--force"}, "being read");
        refuse(labelling + QStringList{path("test.csv"), "--force"}, "is an input");
        refuse(labelling + QStringList{path("out.pdf")}, "End its name");
    }

    void wrongLabelsAreFoundAndCorrectedInACopy()
    {
        const std::string original = contentOf(m_scratch->path("few.csv"));
        const Suspects found = findSuspects(log(), 2, 8, "auto", {});
        QCOMPARE(found.checked, 300);
        // The example misfiles three in a hundred.
        QVERIFY(found.rows.size() >= 4);
        Corrections corrections{{found.rows[0].cacheRow, nullptr}};
        for (const Suspect& row : std::span(found.rows).subspan(1, 3)) {
            VERIFY_CONTAINS(text(original), text(row.text + "\"," + row.label.get<std::string>()));
            corrections[row.cacheRow] = row.suggested;
        }
        const RunSettings settings =
            writeCorrectedCopy(2, corrections, m_scratch->path("fixed.xlsx"), false, log(), {}).settings;
        QCOMPARE(contentOf(m_scratch->path("few.csv")), original);
        const std::vector<Row> rows = firstRows(settings.trainFile, settings, 1000);
        QCOMPARE(rows.size(), 299);
        const auto textOf = [](const Row& row) { return row.fields["text"].get<std::string>(); };
        QCOMPARE(std::ranges::count(rows, found.rows[0].text, textOf), 0);
        QVERIFY(std::ranges::find(rows, found.rows[1].text, textOf)->fields["label"] == found.rows[1].suggested);

        m_scratch->write("fixed.yaml", settingsYaml(settings));
        const RunId id = run({"train", path("fixed.yaml"), "--json"}).json()["id"];
        const auto heldOut = [&](RunId of) {
            std::set<std::string> texts;
            for (const ScoredExample& row : evaluatedExamples(record(of), false, home(), {}).rows)
                texts.insert(row.text);
            texts.erase(found.rows[0].text);
            return texts;
        };
        QCOMPARE(heldOut(id), heldOut(2));
    }

    void aCopyIsSpeltAndReadAsItsOriginal()
    {
        // Numbers for the classes that the model's head has names for, no header, a row with a surplus cell, and
        // Latin-1.
        const QStringList names{"billing", "cancellation", "defect", "delivery", "login", "returns"};
        std::string rows = "caf\xe9,0\n";
        for (const Row& row : firstRows(home().example() / "tickets.csv", defaultSettings(), 200))
            rows +=
                jsonText(row.fields["text"]) + "," + std::to_string(names.indexOf(text(row.fields["label"]))) + "\n";
        m_scratch->write("numbers.csv", rows + "a,1,surplus\n");
        const RunId id =
            run(fineTuning("--header false --encoding latin1 --skip_bad_rows --max_steps 2", "numbers.csv"))
                .json()["id"];
        const auto [settings, summary] =
            writeCorrectedCopy(id, {{0, "login"}}, m_scratch->path("numbers-2.csv"), false, log(), {});
        VERIFY_CONTAINS(text(summary.text()), "cannot be read: 1");
        const std::vector<Row> copied = firstRows(settings.trainFile, settings, 1000);
        QCOMPARE(copied.size(), 201);
        QCOMPARE(jsonText(copied[0].fields), R"({"column_1":"café","column_2":"4"})");
    }

    void trainingThatDoesHarmLeavesTheFittedModel()
    {
        const Json result = run(fineTuning("--learning_rate 0.3 --num_train_epochs 2")).json();
        QVERIFY(result["model_step"] == 1 && result["result"]["value"] > 0.85);
        QVERIFY(result["result"]["concerns"][0]["kind"] == "no_better_than_baseline");
    }

    void improvingAPoorRunNamesABetterOne()
    {
        const RunId poor = run(fineTuning("--preset trainer --learning_rate 1e-6 --seed 1")).json()["id"];
        const Json outcome = run({"improve", QString::number(poor), "--minutes", "0.06", "--json"}).json();
        QVERIFY(record(outcome["winner"]).score("eval/accuracy") > record(poor).score("eval/accuracy") + 0.3);
        QVERIFY(std::ranges::none_of(log().runs(), [](const auto& each) { return each->active(); }));
    }

    void imbalanceChangesTheScore()
    {
        std::string rows = "text,label\n";
        for (int row = 0; row < 300; ++row)
            rows += row % 30 == 0 ? "my card was charged twice,fraud\n" : "the parcel has not arrived,other\n";
        m_scratch->write("rare.csv", rows);
        const Result result = run(fineTuning("", "rare.csv"));
        VERIFY_CONTAINS(result.errors, "The classes are imbalanced: 261 of 270");
        QVERIFY(result.json()["result"]["metric"] == "f1_macro");
        QVERIFY(result.json()["result"]["value"] == 1);
    }

    void anInstructionRunShowsItsAnswers()
    {
        m_scratch->write("gpt/config.json", R"({"model_type": "gpt2", "vocab_size": 1000, "n_embd": 32, "n_layer": 1,
                                                "n_head": 2, "eos_token_id": 0})");
        m_scratch->write("gpt/tokenizer.json", contentOf(sourcePath("tests/references/tokenizers/like_smollm2.json")));
        std::string rows = "prompt,completion\n";
        for (int row = 0; row < 60; ++row)
            rows += "ask " + std::to_string(row) + ",it rains\n";
        const Json result = run({"train", "--json", "--model", path("gpt"), "--from_scratch", "--learning_rate", "0.02",
                                 "--train_file", text(m_scratch->write("asks.csv", rows))})
                                .json();
        QVERIFY(result["task"] == "instruction");
        QCOMPARE(result["result"]["samples"].size(), 6);
        QVERIFY(result["result"]["samples"][0]["after"] == "it rains");
        QCOMPARE(metricAt(result, "eval/exact_match", result["model_step"]), 1);
        QCOMPARE(metricAt(result, "eval/exact_match", 0), 0);
    }
};

const Suite<AfterTrainingTest> afterTrainingSuite("after_training");
#include "after_training_test.moc"

} // namespace truestep
