#include "tests/support/fixtures.h"
#include "tokenizer/detokenizer.h"
#include "tokenizer/tokenizer.h"

using namespace truestep;

class TokenizerTest : public QObject {
    Q_OBJECT

private slots:
    void idsEqualThoseOfTheTokenizersLibrary()
    {
        const Json expected = readJsonFile(sourcePath("tests/references/tokenizers/expected.json"));
        QCOMPARE(expected["ids"].size(), 10);
        for (const auto& [name, ids] : expected["ids"].items()) {
            const Tokenizer tokenizer(sourcePath("tests/references/tokenizers/" + name), 1000);
            for (size_t i = 0; i < ids.size(); ++i)
                QVERIFY2(Json(tokenizer.encode(expected["texts"][i].get<std::string>())) == ids[i],
                         (name + ": " + expected["texts"][i].dump()).c_str());
        }
    }

    void textEqualsThatOfTheTokenizersLibrary()
    {
        const Json expected = readJsonFile(sourcePath("tests/references/tokenizers/expected.json"));
        QCOMPARE(expected["decoded"].size(), 6);
        for (const auto& [name, texts] : expected["decoded"].items()) {
            const Detokenizer detokenizer(sourcePath("tests/references/tokenizers/" + name));
            for (size_t i = 0; i < texts.size(); ++i)
                QCOMPARE(text(name + detokenizer.decode(expected["ids"][name][i].get<TokenIds>())),
                         text(name + texts[i].get<std::string>()));
        }
    }

    /// As Gemma 3 has, with one more than its smaller models have room for.
    void thousandsOfAddedTokens()
    {
        const Scratch scratch;
        const fs::path plain = sourcePath("tests/references/tokenizers/byte_level.json");
        Json json = readJsonFile(plain);
        for (int index = 0; index <= 6500; ++index) {
            json["added_tokens"].push_back(
                {{"id", 1000 + index}, {"content", "<unused" + std::to_string(index) + ">"}, {"special", true}});
        }
        const Tokenizer tokenizer(scratch.write("tokenizer.json", json.dump()), 7500);
        TokenIds ids;
        tokenizer.append("<unused649><unused6499><unused0>", ids);
        QCOMPARE(ids, (TokenIds{1649, 7499, 1000}));
        QCOMPARE(tokenizer.encode("<unused <unused6500>"), Tokenizer(plain, 1000).encode("<unused <unused6500>"));
    }

    void refusals()
    {
        const Scratch scratch;
        const fs::path file = sourcePath("tests/references/tokenizers/byte_level.json");
        const auto refusal = [&](const Json& patch) {
            Json changed = readJsonFile(file);
            changed.merge_patch(patch);
            return errorOf([&] { Tokenizer(scratch.write("tokenizer.json", changed.dump()), 1000); });
        };
        VERIFY_CONTAINS(refusal({{"pre_tokenizer", {{"type", "UnicodeScripts"}}}}), "uses UnicodeScripts");
        VERIFY_CONTAINS(refusal({{"model", {{"dropout", 0.1}}}}), "uses dropout");
        VERIFY_CONTAINS(refusal({{"model", {{"vocab", nullptr}}}}), "is damaged");
        VERIFY_CONTAINS(errorOf([&] { Tokenizer(file, 100); }), "the model has only 100 tokens");
    }
};

const Suite<TokenizerTest> tokenizerSuite("tokenizer");
#include "tokenizer_test.moc"
