#include "contract/class_balance.h"
#include "data/task_choice.h"
#include "interchange/settings_file.h"
#include "interchange/trainer_arguments.h"
#include "jobs/choices.h"
#include "preflight/suggestions.h"
#include "tests/data/prepared_rows.h"

#include <QRandomGenerator>

namespace truestep {

class ChoicesTest : public QObject, PreparedRows {
    Q_OBJECT

    static std::string numbered(const std::string& header, const std::function<std::string(int)>& row, int count = 40)
    {
        std::string content = header;
        for (int index = 0; index < count; ++index)
            content += row(index) + "\n";
        return content;
    }

    RunSettings loaded(const std::string& yaml) const
    {
        return parseSettings(readSettingsOrArguments(m_scratch->write("run.yaml", yaml)).texts, {});
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        useModel("bert", "uncased.json");
    }

    void theTaskFollowsFromTheRows()
    {
        const auto taskOf = [&](const char* name, const std::string& content, std::optional<bool> decoder = {}) {
            return chooseTask(m_scratch->write(name, content), defaultSettings(), decoder).value;
        };
        const auto labelled = [](const char* header, const std::function<double(int)>& label, int count = 40) {
            return numbered(
                header, [&](int i) { return "the text " + std::to_string(i) + "," + numberText(label(i)); }, count);
        };
        QCOMPARE(taskOf("a.csv", "text,label\na,x\nb,y\n"), "classification");
        QCOMPARE(taskOf("a.csv", labelled("text,rating\n", [](int i) { return i % 5 + 1; })), "classification");
        QCOMPARE(taskOf("a.csv", labelled(
                                     "text,label\n", [](int i) { return i % 77; }, 400)),
                 "classification");
        QCOMPARE(taskOf("a.csv", labelled("text,label\n", [](int i) { return i * 0.25; })), "regression");
        QCOMPARE(taskOf("a.csv", labelled("text,price\n", [](int i) { return i * 7919 % 1000; })), "regression");
        QCOMPARE(taskOf("a.csv", "text,tokens,label\na b,2,x\nc,1,y\n"), "classification");
        QCOMPARE(taskOf("a.jsonl", R"({"tokens": ["a", "b"], "ner_tags": [0, 1]})"), "token_classification");
        QCOMPARE(taskOf("a.conll", "a O\nb B-x\n"), "token_classification");
        QCOMPARE(taskOf("a.txt", "a O\nb B-x\n\nc O\n"), "token_classification");
        QCOMPARE(taskOf("a.jsonl", R"({"messages": []})"), "instruction");
        QCOMPARE(taskOf("a.csv", "question,answer\nwhy,because\n"), "instruction");
        QCOMPARE(taskOf("a.csv", "question,answer\nwhy,yes\n", false), "classification");
        QCOMPARE(taskOf("a.txt", "It rains.\nIt pours.\n", true), "causal_lm");
        QCOMPARE(taskOf("a.jsonl", R"({"text": "it rains"})", false), "masked_lm");
        const auto ticket = [](int i) {
            return "the text " + std::to_string(i) + ",a" + std::to_string(i % 3) + ",b" + std::to_string(i % 4) + "," +
                   numberText(i * 7 % 40 + 0.5);
        };
        QCOMPARE(taskOf("a.csv", numbered("text,agent,queue,amount\n", ticket)), "classification");
        // A label column with an unusual name must not make the file plain text.
        QCOMPARE(taskOf("a.csv", "text,queue\na,x\nb,y\n"), "classification");
    }

    void aValueThatTheUserSetsWins()
    {
        const ModelSpec spec = readModelSpec(m_scratch->path("model"));
        for (const Setting& setting : settingsSchema()) {
            if (!setting.isChosen())
                continue;
            RunSettings settings = parseSettings({{"task", "classification"}, {setting.key, setting.former}}, {});
            const auto chosen = chooseSettings(settings, spec, {5000, {"a", "b"}, true});
            QCOMPARE(setting.text(settings), setting.text(formerSettings()));
            QCOMPARE(std::ranges::count(chosen, setting.key, &Chosen::key), 0);
            QVERIFY(settings.automatic.empty());
            QVERIFY(settingsFromJson(settingsToJson(settings)) == settings);
        }
    }

    void storedAndForeignSettingsAreNotChosenAnew()
    {
        QVERIFY(loaded("format_version: 1\n") == formerSettings());
        QVERIFY(settingsFromJson({{"seed", 42}}) == formerSettings());
        const RunSettings trainers = loaded("output_dir: out\nper_device_train_batch_size: 4\n");
        QCOMPARE(trainers.automatic, std::set<std::string>{"task"});
        QCOMPARE(std::tuple(trainers.learningRate, trainers.numTrainEpochs, trainers.batchSize),
                 std::tuple(5e-5, 3.0, 4));
        QVERIFY(trainers.headInit == "random" && !trainers.loadBestModelAtEnd);
        QVERIFY(loaded("model: m\n").automatic.contains("learning_rate"));
        QVERIFY(loaded(settingsYaml(defaultSettings())) == defaultSettings());
    }

    void theHeldOutRowsCoverEveryClass()
    {
        QRandomGenerator random(5);
        for (int trial = 0; trial < 20; ++trial) {
            std::vector<int> labels;
            for (int label = 0; label < 2 + trial; ++label)
                labels.insert(labels.end(), 1 + random.bounded(label == 0 ? 200 : 25), label);
            std::ranges::shuffle(labels, random);
            const auto row = [&](int i) { return "text " + std::to_string(i) + ",c" + std::to_string(labels[i]); };
            prepare("classification", "a.csv", numbered("text,label\n", row, static_cast<int>(labels.size())),
                    {{"eval_fraction", "0.1"}});
            const DataSplit split = openData(m_inputs.trainCache, {}, m_settings);
            const auto trained = countClasses(split.train);
            const auto held = countClasses(split.eval);
            for (size_t id = 0; id < held.size(); ++id) {
                const std::int64_t all = trained[id] + held[id];
                QVERIFY(trained[id] > 0 && (held[id] > 0 || all == 1));
                QVERIFY(std::abs(10 * held[id] - all) <= 10);
            }
        }
    }

    void listedRowsAreHeldOut()
    {
        const std::string rows = "text,label\na,x\nb,y\nc,x\nd,y\n";
        prepare("classification", "a.csv", rows, {{"eval_rows", "3, 5"}});
        QCOMPARE(openData(m_inputs.trainCache, {}, m_settings).eval.rows, (std::vector<std::uint32_t>{1, 3}));
        VERIFY_CONTAINS(errorOf([&] {
                            prepare("classification", "a.csv", rows, {{"eval_rows", "9"}});
                        }),
                        "eval_rows names line 9");
    }

    void theOtherFilesAreReadByTheTrainingFilesColumns()
    {
        const auto row = [](int i) { return "the customer wrote " + std::to_string(i) + (i % 2 == 0 ? ",x" : ",y"); };
        const std::string other = m_scratch->write("b.csv", "what they said,queue,text,label\nhello there,x,a,b\n");
        prepare("classification", "a.csv", numbered("what they said,queue\n", row),
                {{"eval_file", other}, {"test_file", other}});
        for (const fs::path& cache : {m_inputs.evalCache, m_inputs.testCache})
            QCOMPARE(TokenCache(cache).facts().columns, m_inputs.data.columns);
    }

    void classWeightsFollowTheCounts()
    {
        prepare("classification", "a.csv", "text,label\na,x\nb,x\nc,x\nd,y\n", {{"class_weights", "balanced"}});
        // As sklearn.utils.compute_class_weight gives them.
        QCOMPARE(classWeightsOf(m_settings, m_data), (std::vector{4.0 / 6, 2.0}));
        const auto listed = [&](const char* list) {
            return classWeightsOf(parseSettings({{"class_weights", list}}, {}), m_data);
        };
        QCOMPARE(listed("y: 2.5"), (std::vector{1.0, 2.5}));
        VERIFY_CONTAINS(errorOf([&] { listed("z: 2"); }), "not a class");
        for (const char* bad : {"y", "y: 0", "y: -1", "y: nan", "y: 2x", ":"})
            VERIFY_CONTAINS(errorOf([&] { listed(bad); }), "Write none, balanced");
        QVERIFY(isImbalanced({1293, 13}) && isImbalanced({500, 40, 45, 300}));
        QVERIFY(!isImbalanced({70, 30}) && !isImbalanced({100, 100, 1}));
    }

    void suggestionsSuitTheLanguageAndTheSize()
    {
        const auto suggested = [&](const std::string& sentence, int rows) {
            const auto row = [&](int i) { return sentence + std::to_string(i) + (i % 2 == 0 ? ",a" : ",b"); };
            const fs::path file = m_scratch->write("a.csv", numbered("text,label\n", row, rows));
            return suggestModels(parseSettings({{"train_file", file}}, {}), {}, {}).models;
        };
        const std::string english = "Why has my card not arrived at the address ";
        QCOMPARE(suggested(english, 20).at(0).id, "sentence-transformers/all-mpnet-base-v2");
        QCOMPARE(suggested(english, 200'000).at(0).id, "sentence-transformers/all-MiniLM-L6-v2");
        for (const char* other : {"Warum ist meine Karte nicht an der Adresse ", "我的卡为什么还没有到"})
            QCOMPARE(suggested(other, 20).at(0).id, "FacebookAI/xlm-roberta-base");
    }
};

const Suite<ChoicesTest> choicesSuite("choices");
#include "choices_test.moc"

} // namespace truestep
