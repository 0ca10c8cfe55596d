#include "base/content_hash.h"
#include "base/random.h"
#include "jobs/preparation.h"
#include "tests/support/fixtures.h"
#include "tokenizer/tokenizer.h"

using namespace truestep;

class PrepareTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    RunInputs gather(const std::string& name, const std::string& content, SettingTexts texts = {}) const
    {
        texts.insert(texts.begin(), {{"model", m_scratch->path("bert")},
                                     {"from_scratch", "true"},
                                     {"eval_fraction", "0"},
                                     {"train_file", m_scratch->write(name, content)}});
        return gatherInputs(parseSettings(texts, {}), m_scratch->home(), ModelParts::All, {});
    }

    SettingTexts causal(const char* maxLength = "16") const
    {
        return {{"model", m_scratch->path("gpt2")}, {"task", "causal_lm"}, {"max_length", maxLength}};
    }

    Tokenizer tokenizerOf(const char* model) const { return {m_scratch->path(model) / "tokenizer.json", 1000}; }

    static TokenIds idsOf(const Example& example) { return {example.tokens.begin(), example.tokens.end()}; }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        writeTokenizerFolders(*m_scratch);
    }

    void aFileIsHashedAgainOnlyIfItWasTouched()
    {
        const fs::path file = m_scratch->write("rows.csv", "abc");
        int readings = 0;
        const auto hash = [&] { return hashOfFiles({file}, {.observer = [&](const Activity&) { ++readings; }}); };
        // As Python's xxhash package gives it.
        QCOMPARE(hash(), "06b05ab6733a618578af5f94892f3950");
        QTest::qSleep(3100); // A fresh file may change again within its clock's tick.
        const std::string settled = hash();
        QCOMPARE(hash(), settled);
        QCOMPARE(readings, 2);

        const auto modified = fs::last_write_time(file);
        std::ofstream(file) << "abd";
        fs::last_write_time(file, modified);
        QVERIFY(hash() != settled);
    }

    void classesSortByValueThenByText()
    {
        const RunInputs inputs = gather("a.jsonl", R"({"Sentence": "a", "Label": 10}
            {"Sentence": "b", "Label": "spam "}
            {"Sentence": "c", "Label": 2.0}
            {"Sentence": "d", "Label": "2"})");
        QCOMPARE(inputs.data.labelNames, (std::vector<std::string>{"2", "10", "spam"}));
        const TokenCache cache(inputs.trainCache);
        const auto classOf = [&](int row) { return cache.facts().classId(cache[row].labels[0]); };
        QCOMPARE((TokenIds{classOf(0), classOf(1), classOf(2), classOf(3)}), (TokenIds{1, 2, 0, 0}));
    }

    void aFileThatIsEditedWhileItIsReadIsNotCached()
    {
        const std::string first = "text,label\na,x\nb,y\n";
        const RunSettings settings = parseSettings({{"model", m_scratch->path("bert")},
                                                    {"from_scratch", "true"},
                                                    {"eval_fraction", "0"},
                                                    {"train_file", m_scratch->write("a.csv", first)}},
                                                   {});
        const auto editOnceHashed = [&](const Activity& activity) {
            if (activity.what.text() == "Checking tokenizer.json")
                m_scratch->write("a.csv", "text,label\na,p\nb,q\n");
        };
        VERIFY_CONTAINS(
            errorOf([&] { gatherInputs(settings, m_scratch->home(), ModelParts::All, {.observer = editOnceHashed}); }),
            "changed while it was being read");
        QCOMPARE(gather("a.csv", first).data.labelNames, (std::vector<std::string>{"x", "y"}));
    }

    void labelsThatLookAlikeAreOneClass()
    {
        const std::string csv = "text,label\na,caf\u00e9 bar\nb, cafe\u0301\u00a0bar\nc,pub\n";
        QCOMPARE(gather("a.csv", csv).data.labelNames, (std::vector<std::string>{"caf\u00e9 bar", "pub"}));
    }

    void aClassifierKeepsItsOrderOfClasses()
    {
        m_scratch->write(
            "bert/config.json",
            R"({"model_type": "bert", "architectures": ["BertForSequenceClassification"], "id2label": {"0": "yes", "1": "no"}})");
        QCOMPARE(gather("a.csv", "text,label\na,no\nb,yes\n").data.labelNames, (std::vector<std::string>{"yes", "no"}));
    }

    void aCutTextKeepsItsClosingToken()
    {
        const std::string longText = "the run keeps every step in its log";
        const RunInputs inputs = gather("a.csv", "text,label\n" + longText + ",a\nb,b\n", {{"max_length", "5"}});
        TokenIds expected = tokenizerOf("bert").encode(longText);
        expected.erase(expected.begin() + 4, expected.end() - 1);
        QCOMPARE(idsOf(TokenCache(inputs.trainCache)[0]), expected);
        QCOMPARE(inputs.facts.truncatedRows, 1);
    }

    void aRowOfTextEndsWithTheEndToken()
    {
        TokenIds expected = tokenizerOf("gpt2").encode("one\ntwo");
        expected.push_back(0);
        QCOMPARE(idsOf(TokenCache(gather("a.csv", "text\r\n\"one\r\ntwo\"\r\n", causal()).trainCache)[0]), expected);
    }

    void blocksAreTheTokensOfTheWholeText()
    {
        const std::array<std::string, 12> pieces{"the", "step", "'s", " ",  " ",      "  ",
                                                 "\n",  "\n\n", ".",  "語", "\u00a0", "<|endoftext|>"};
        std::string whole;
        for (std::int64_t i = 0; i < 30000; ++i)
            whole += pieces.at(RandomKey(i).bits() % (i % 9000 < 3000 ? 6 : pieces.size()));
        TokenIds expected = tokenizerOf("gpt2").encode(whole);
        expected.resize(expected.size() - (expected.size() % 16 == 1 ? 1 : 0));
        for (const std::string& content :
             {whole, QByteArray::fromStdString(whole).replace("\n", "\r\n").toStdString()}) {
            const TokenCache cache(gather("a.txt", content, causal()).trainCache);
            TokenIds actual;
            for (std::int64_t block = 0; block < cache.size(); ++block)
                std::ranges::copy(cache[block].tokens, std::back_inserter(actual));
            QVERIFY(actual == expected);
            QCOMPARE(cache.size(), divideRoundingUp(std::ssize(expected), 16));
        }
    }

    void aTokenizersLeadingSpaceComesOnce()
    {
        m_scratch->write("gpt2/tokenizer.json",
                         contentOf(sourcePath("tests/references/tokenizers/byte_level_spaced.json")));
        const std::string whole = QByteArray("log\n").repeated(20000).toStdString();
        TokenIds expected;
        tokenizerOf("gpt2").append(whole, expected);
        const TokenCache cache(gather("a.txt", whole, causal("1024")).trainCache);
        TokenIds actual;
        // Each block begins with this tokenizer's start token.
        for (std::int64_t block = 0; block < cache.size(); ++block)
            std::ranges::copy(cache[block].tokens.subspan(1), std::back_inserter(actual));
        QVERIFY(actual == expected);
    }

    void tokenizedRowsAreTakenAsTheyAre()
    {
        fs::remove(m_scratch->path("gpt2/tokenizer.json"));
        const TokenCache cache(
            gather("a.jsonl", R"({"input_ids": [5, 6, 7, 8], "labels": [5, -100, 9, 8]})", causal()).trainCache);
        QCOMPARE(idsOf(cache[0]), (TokenIds{5, 6, 7, 8}));
        QVERIFY(std::ranges::equal(cache[0].labels, TokenIds{5, noTarget, 9, 8}));
    }

    void badRowsAreNamedOrCounted()
    {
        const std::string csv = "text,label\na,x\nb,\nc,y\n ,y\nd,y,z\ne,x\n";
        QCOMPARE(errorOf([&] { gather("tickets.csv", csv); }),
                 "tickets.csv, line 3: \"label\" is empty. Fill it in, or set skip_bad_rows to leave such rows out.");
        const RunFacts facts = gather("tickets.csv", csv, {{"skip_bad_rows", "true"}}).facts;
        QCOMPARE(facts.trainExamples, 3);
        QCOMPARE(facts.skippedRows, 3);
    }

    void refusals()
    {
        const std::string csv = "text,label\na,x\nb,y\n";
        const auto refusal = [&](const std::string& name, const std::string& content, const SettingTexts& texts = {}) {
            return errorOf([&] { gather(name, content, texts); });
        };
        VERIFY_CONTAINS(refusal("a.csv", csv, {{"text_column", "body"}}),
                        "no column \"body\". Set text_column to one of: text, label.");
        VERIFY_CONTAINS(refusal("a.csv", "hello,x\nbye,y\n"), "Set text_column");
        VERIFY_CONTAINS(refusal("a.csv", "text,label\n"), "no usable examples");
        VERIFY_CONTAINS(refusal("a.csv", "text,label\na,x\nb,x\n"), "not a column of classes");
        VERIFY_CONTAINS(refusal("a.csv", csv, {{"eval_file", m_scratch->write("b.csv", "text,label\nc,z\n")}}),
                        "b.csv, line 2: the label \"z\" does not occur");
        VERIFY_CONTAINS(refusal("a.csv", csv, {{"task", "causal_lm"}}), "Choose a decoder");
        VERIFY_CONTAINS(refusal("a.csv", csv, {{"from_scratch", "false"}}), "has neither model.safetensors nor");
        VERIFY_CONTAINS(refusal("a.txt", "some text", {{"task", "classification"}}), "has no labels");
        VERIFY_CONTAINS(refusal("a.txt", "some text", causal("2000")), "only 1024 positions");
        VERIFY_CONTAINS(refusal("a.jsonl", R"({"input_ids": [1, 1000]})", causal()), "token ids below 1000");
    }

    void theCacheFollowsContentAndSettings()
    {
        const std::string csv = "text,label\na,x\nb,y\n";
        const fs::path first = gather("a.csv", csv).trainCache;
        QVERIFY(gather("b.csv", csv, {{"batch_size", "3"}}).trainCache == first);
        QVERIFY(gather("a.csv", csv + "c,x\n").trainCache != first);
        QVERIFY(gather("a.csv", csv, {{"max_length", "9"}}).trainCache != first);
        m_scratch->write("bert/tokenizer.json", contentOf(sourcePath("tests/references/tokenizers/cased.json")));
        QVERIFY(gather("a.csv", csv).trainCache != first);
    }
};

const Suite<PrepareTest> prepareSuite("prepare");
#include "prepare_test.moc"
