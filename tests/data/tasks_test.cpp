// How each task's rows become tokens and targets.
#include "base/random.h"
#include "tests/data/prepared_rows.h"
#include "tokenizer/tokenizer.h"

using namespace truestep;

class TasksTest : public QObject, PreparedRows {
    Q_OBJECT

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        useModel("bert", "uncased.json");
    }

    void pairsAreFramedAndCutAsByTheTokenizersLibrary()
    {
        const Json expected = readJsonFile(sourcePath("tests/references/tokenizers/expected.json"));
        for (const auto& [name, pairs] : expected["pairs"].items()) {
            useModel("bert", name);
            std::string rows;
            for (const Json& pair : pairs)
                rows +=
                    Json{{"premise", pair["texts"][0]}, {"hypothesis", pair["texts"][1]}, {"score", 1}}.dump() + "\n";
            prepare("regression", "a.jsonl", rows, {{"max_length", "24"}});
            for (std::int64_t i = 0; i < std::ssize(pairs); ++i) {
                QVERIFY2(Json(sample(i).tokens) == pairs[i]["ids"], (name + pairs[i].dump()).c_str());
                QCOMPARE(sample(i).secondStart, pairs[i]["second_start"].get<int>());
            }
        }
    }

    void wordsAreAlignedAsByTheTokenizersLibrary()
    {
        const Json expected = readJsonFile(sourcePath("tests/references/tokenizers/expected.json"));
        const Json tags = {"O", "B-x", "I-x", "O", "O"};
        for (const auto& [name, each] : expected["words"].items()) {
            useModel("bert", name);
            prepare("token_classification", "a.jsonl", Json{{"tokens", each["words"]}, {"ner_tags", tags}}.dump());
            QVERIFY2(Json(sample(0).tokens) == each["ids"] && Json(sample(0).targets) == each["starts"], name.c_str());
            QVERIFY(labels(0) == tags);
        }
    }

    void aDecoderSeesSomeOfEachWordThatItTags()
    {
        const auto taggedTokens = [this](const char* family) {
            useModel(family, "like_smollm2.json");
            prepare("token_classification", "a.conll", "a\tO\n1984\tB-date\n7\tB-count\n");
            QStringList tokens;
            for (const std::int32_t target : sample(0).targets)
                tokens << decoded({sample(0).tokens.at(target)});
            return tokens.mid(1);
        };
        QCOMPARE(taggedTokens("llama"), (QStringList{"1", "7"}));
        QCOMPARE(taggedTokens("bert"), (QStringList{" ", " "}));
    }

    void taggedWordsReadTheSameHoweverWritten()
    {
        const std::vector<std::pair<std::string, std::string>> files{
            {"a.conll", "#\tO\nNew\tB-x\n\t\n#run\tO\n"},
            {"b.txt", "-DOCSTART- -X- O\r\n\r\n# X O\r\nNew  X B-x \r\n\r\n\r\n#run X O"},
            {"c.conll", "# sent_id = 1\n#\tO\nNew\tB-x\n\n#run\tO\n"},
            {"d.csv", "words,tags\n# New,O B-x\n#run,O\n"},
            {"e.csv", "tokens,tags\n\"['#', 'New']\",\"['O', 'B-x']\"\n['#run'],['O']\n"},
            {"f.conllu", "# text = "
                         "x\n1-2\tx\t_\t_\t_\t_\t_\t_\t_\t_\n1\t#\t_\tO\t_\t_\t_\t_\t_\t_\n2\tNew\t_\tB-x\t_\t_\t_\t_"
                         "\t_\t_\n\n1\t#run\t_\tO\t_\t_\t_\t_\t_\t_\n"}};
        for (const auto& [name, content] : files) {
            prepare("token_classification", name, content);
            QVERIFY2(m_data.size() == 2 && labels(0) == Json::array({"O", "B-x"}), name.c_str());
            QCOMPARE(sample(1).tokens, Tokenizer(m_scratch->path("model/tokenizer.json"), 1000).encode("#run"));
        }
        VERIFY_CONTAINS(errorOf([&] { prepare("token_classification", "a.conll", "a\tO\nb\n"); }),
                        "line 2: the line has 1 cells");
        VERIFY_CONTAINS(errorOf([&] { prepare("token_classification", "a.csv", "words,tags\na b,O\n"); }),
                        "2 words and 1 tags");
    }

    void severalClasses()
    {
        const SettingTexts several{{"multi_label", "true"}};
        prepare("classification", "a.csv", "text,labels\na,\"pub, bar\"\nb,\nc,\"['bar']\"\nd,inn|pub\n", several);
        QVERIFY(Json({labels(0), labels(1), labels(2), labels(3)}) ==
                Json::parse(json("[['bar','pub'],[],['bar'],['inn','pub']]")));
        prepare("classification", "a.jsonl", json("{'text':'a','labels':[0,1,1]}\n{'text':'b','labels':[1.0,0.0,0.0]}"),
                several);
        QCOMPARE(sample(0).labels, (std::vector<double>{0, 1, 1}));
        QCOMPARE(sample(1).labels, (std::vector<double>{1, 0, 0}));
        prepare("classification", "a.jsonl", json("{'text':'a','labels':[0,1]}\n{'text':'b','labels':[2]}"), several);
        QCOMPARE(sample(0).labels, (std::vector<double>{1, 1, 0}));
        VERIFY_CONTAINS(
            errorOf([&] { prepare("classification", "a.jsonl", json("{'text':'a','labels':[1,0]}"), several); }),
            "a flag for each");
        VERIFY_CONTAINS(errorOf([&] { prepare("classification", "a.jsonl", json("{'text':'a','labels':['x']}")); }),
                        "Set multi_label");
    }

    void numbers()
    {
        prepare("regression", "a.csv", "text;score\na;3,5\nb; -1e2\nc;0,125\n");
        QVERIFY(Json({labels(0), labels(1), labels(2)}) == Json({3.5, -100, 0.125}));
        prepare("regression", "a.csv", "text;score\na;1,200.5\nb;1.200,5\nc;1 200\nd;1,200,000\ne;1.200\n");
        QVERIFY(Json({labels(0), labels(1), labels(2), labels(3), labels(4)}) ==
                Json({1200.5, 1200.5, 1200, 1200000, 1.2}));
        VERIFY_CONTAINS(errorOf([&] { prepare("regression", "a.csv", "text;score\na;1,250\n"); }),
                        "decimals or thousands");
        VERIFY_CONTAINS(errorOf([&] { prepare("regression", "a.csv", "text;score\na;inf\n"); }), "is not a number");
    }

    void masksFollowBertsRecipe()
    {
        prepare("masked_lm", "a.txt", "\n" + QByteArray("a ").repeated(500).toStdString() + "\n \nb\n");
        QCOMPARE(m_data.size(), 2);
        std::map<std::string, double> counts;
        for (std::int64_t epoch = 0; epoch < 200; ++epoch) {
            const Sample drawn = sample(0, epoch);
            QVERIFY(drawn.targets.front() > 0 && drawn.targets.back() < 501 &&
                    drawn.targets != sample(0, epoch + 1).targets);
            for (const std::int32_t target : drawn.targets)
                ++counts[drawn.tokens[target] == 4                 ? "hidden"
                         : drawn.tokens[target] == drawn.labels[0] ? "left"
                                                                   : "swapped"];
        }
        // Of 100,000 tokens, to five standard deviations.
        QVERIFY(std::abs(counts["hidden"] - 12'000) < 520);
        QVERIFY(std::abs(counts["left"] - 1'500) < 200 && std::abs(counts["swapped"] - 1'500) < 200);
    }

    void paddingIsDropped()
    {
        prepare("masked_lm", "a.jsonl",
                json("{'input_ids':[0,7,8,0],'attention_mask':[0,1,1,0],'token_type_ids':[0,0,1,0],'labels':[-100,-100,"
                     "9,-100]}"));
        QCOMPARE(sample(0).tokens, (TokenIds{7, 8}));
        QCOMPARE(sample(0).targets, TokenIds{1});
        QCOMPARE(sample(0).secondStart, 1);
    }

    void aDataSetWithNoTargetsIsRefused()
    {
        useChatModel("");
        VERIFY_CONTAINS(
            errorOf([&] {
                prepare("instruction", "a.csv", "prompt,completion\na b c d e f,g\n", {{"max_length", "4"}});
            }),
            "has a target");
        VERIFY_CONTAINS(
            errorOf([&] { prepare("causal_lm", "a.jsonl", json("{'input_ids':[1,2],'labels':[1,-100]}")); }),
            "has a target");
        VERIFY_CONTAINS(
            errorOf([&] { prepare("instruction", "a.jsonl", json("{'messages':[{'role':'user','content':'a'}]}")); }),
            "no answer");
    }

    void whatIsNotImplementedIsRefusedByName()
    {
        const std::vector<std::pair<QByteArray, const char*>> configs{
            {"'llama','rope_scaling':{'type':'dynamic','factor':4}", "rope_type to \"dynamic\""},
            {"'llama','rope_parameters':{'rope_type':'default','mrope_section':[1]}", "mrope_section"},
            {"'qwen2','use_sliding_window':true", "use_sliding_window"},
            {"'qwen3','layer_types':['linear_attention']", "layer_types"},
            {"'mistral','hidden_act':'mish'", "hidden_act"},
            {"'roberta','position_embedding_type':'relative_key'", "position_embedding_type"},
            {"'gemma'", "\"gemma\""}};
        for (const auto& [config, name] : configs) {
            m_scratch->write("model/config.json", json("{'model_type':" + config + "}"));
            VERIFY_CONTAINS(errorOf([&] { readModelSpec(m_scratch->path("model")); }), name);
        }
        useChatModel("{% include 'other' %}");
        VERIFY_CONTAINS(errorOf([&] { prepare("instruction", "a.csv", "prompt,completion\na,b\n"); }),
                        "include is unexpected");
        VERIFY_CONTAINS(errorOf([&] { prepare("masked_lm", "a.txt", "a"); }), "Choose an encoder");
    }
};

const Suite<TasksTest> tasksSuite("tasks");
#include "tasks_test.moc"
