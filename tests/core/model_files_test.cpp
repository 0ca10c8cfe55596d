#include "core/answer_loops.h"
#include "core/model_companions.h"
#include "core/model_weights.h"
#include "core/torch_file.h"
#include "data/tokenizer/tokenizer.h"
#include "hub/model_source.h"
#include "tests/support/fixtures.h"

#include <numeric>

using namespace truestep;

/// tests/peer/make_folder_references.py wrote the folders and files that these read.
class ModelFilesTest : public QObject {
    Q_OBJECT

    static fs::path reference(const std::string& name) { return sourcePath("tests/references/folders/" + name); }

    static void save(const std::string& base, const char* task, const DataFacts& facts, const fs::path& folder)
    {
        RunSettings settings = defaultSettings();
        settings.task = task;
        fs::create_directories(folder);
        ModelCompanions(reference(base), readModelSpec(reference(base)), settings, facts)
            .write(folder, readJsonFile(reference(base) / "config.json"), "config.json");
    }

    /// A GPT-2 that has only its embedding and an output table, of four bytes each.
    static fs::path tablesOnly(const Scratch& scratch, const std::string& bytes)
    {
        const std::string header = R"({"wte.weight": {"dtype": "F32", "shape": [1, 1], "data_offsets": [0, 4]},
                                       "lm_head.weight": {"dtype": "F32", "shape": [1, 1], "data_offsets": [4, 8]}})";
        const std::uint64_t size = header.size();
        scratch.write("base/model.safetensors", std::string(reinterpret_cast<const char*>(&size), 8) + header + bytes);
        return scratch.write("base/config.json", R"({"model_type": "gpt2"})").parent_path();
    }

private slots:
    void idsEqualAutoTokenizersBeforeAndAfterSaving()
    {
        const Scratch scratch;
        const Json expected = readJsonFile(reference("expected.json"));
        QCOMPARE(expected["ids"].size(), 5);
        for (const auto& [name, ids] : expected["ids"].items()) {
            save(name, "classification", {}, scratch.path(name));
            for (const fs::path& folder : {reference(name), scratch.path(name)}) {
                const Tokenizer tokenizer(folder / "tokenizer.json", 1000);
                for (size_t i = 0; i < ids.size(); ++i)
                    QVERIFY2(Json(tokenizer.encode(expected["texts"][i].get<std::string>())) == ids[i],
                             (folder.string() + ": " + expected["texts"][i].dump()).c_str());
            }
        }
        QVERIFY(fs::exists(scratch.path("llama2/tokenizer.model")));
    }

    void aSavedTaggerSplitsRawTextAsItsWordsWere()
    {
        const Scratch scratch;
        for (const char* name : {"bert", "roberta", "xlm-roberta", "llama2", "qwen3"}) {
            const Tokenizer trained(reference(name) / "tokenizer.json", 1000);
            TokenIds words;
            for (const char* word : {"Paris", "is", "late"})
                trained.appendWord(word, words);
            save(name, "token_classification", {}, scratch.path(name));
            TokenIds raw;
            Tokenizer(scratch.path(name) / "tokenizer.json", 1000).append("Paris is late", raw);
            QCOMPARE(raw, words);
        }
    }

    void aChatModelIsSavedWithItsStopTokenAndFormat()
    {
        const Scratch scratch;
        const std::int32_t end =
            Tokenizer(reference("qwen3/tokenizer.json"), 1000).addedToken("<|im_end|>").value_or(-1);
        save("qwen3", "instruction", {.endTokens = {end}, .chatTemplate = "trained"}, scratch.path());
        QVERIFY(readJsonFile(scratch.path("config.json"))["eos_token_id"] == end);
        QVERIFY(readJsonFile(scratch.path("generation_config.json"))["eos_token_id"][0] == end);
        const Json settings = readJsonFile(scratch.path("tokenizer_config.json"));
        QVERIFY(settings["eos_token"] == "<|im_end|>" && !settings.contains("chat_template"));
        QCOMPARE(contentOf(scratch.path("chat_template.jinja")), "trained");
    }

    void aDecoderClassifierPadsWithItsEndToken()
    {
        const Scratch scratch;
        save("llama2", "classification", {}, scratch.path());
        QVERIFY(readJsonFile(scratch.path("config.json"))["pad_token_id"] == 2);
        QVERIFY(readJsonFile(scratch.path("tokenizer_config.json"))["pad_token"] == "</s>");
    }

    void torchFilesAreReadAsData()
    {
        for (const char* name : {"zip.bin", "legacy.bin"}) {
            const std::string file = contentOf(reference(name));
            const std::vector<StoredTensor> tensors = parseTorchFile(file, name);
            QCOMPARE(tensors.size(), 3);
            const StoredTensor& turned = tensors[1];
            QVERIFY(turned.name == "turned" && tensors[2].type == "F16");
            QCOMPARE(jsonText(Json::array({turned.shape, turned.strides})), "[[3,2],[1,3]]");
            const std::array<float, 6> numbers{6, 7, 8, 9, 10, 11};
            QVERIFY(turned.bytes == std::string_view(reinterpret_cast<const char*>(numbers.data()), sizeof numbers));
            VERIFY_CONTAINS(errorOf([&] { parseTorchFile(file.substr(0, file.size() - 30), name); }), "is damaged");
        }
        VERIFY_CONTAINS(errorOf([] { parseTorchFile(contentOf(reference("command.bin")), "x"); }),
                        "not a plain tensor");
    }

    void storedWeightsAreComparedWithTheConfig()
    {
        const Scratch scratch;
        const fs::path folder = tablesOnly(scratch, "aaaaaaaa");
        const ModelSpec spec = readModelSpec(folder);
        QVERIFY(withStoredHead(spec, folder).tiesEmbeddings);
        QVERIFY(!withStoredHead(spec, tablesOnly(scratch, "aaaabbbb")).tiesEmbeddings);
        VERIFY_CONTAINS(errorOf([&] { requireFittingWeights(folder, spec, defaultSettings()); }),
                        "wte.weight is [1,1], not [50257,768]");
        fs::remove(folder / "model.safetensors");
        VERIFY_CONTAINS(errorOf([&] { obtainModel(folder, ModelParts::WeightsChecked, {}, {}); }), "has neither");
    }

    void anAdapterBringsItsBase()
    {
        const Scratch scratch;
        Json config{{"peft_type", "LORA"}, {"r", 4}, {"lora_alpha", 8}, {"use_rslora", true}};
        config["base_model_name_or_path"] = tablesOnly(scratch, "aaaaaaaa");
        scratch.write("adapter/adapter_model.safetensors", "");
        const auto obtain = [&] {
            scratch.write("adapter/adapter_config.json", config.dump());
            return obtainModel(scratch.path("adapter"), ModelParts::All, {.cache = scratch.path("hub")}, {});
        };
        QCOMPARE(listText(weightFiles(obtain())), "model.safetensors, adapter_model.safetensors");
        QCOMPARE(adapterScale(obtain() / model_file::mergedAdapterConfig), 4.0);
        config["use_dora"] = true;
        VERIFY_CONTAINS(errorOf(obtain), "sets use_dora to true");
    }

    void configAliasesWin()
    {
        const Scratch scratch;
        scratch.write("config.json", R"({"model_type": "gpt2", "n_layer": 5, "num_hidden_layers": 3, "num_labels": 4,
                                         "architectures": ["GPT2ForSequenceClassification"]})");
        QCOMPARE(readModelSpec(scratch.path()).layers, 3);
        QCOMPARE(readModelSpec(scratch.path()).labelNames.size(), 4);
    }

    void aLoopIsAStretchSaidThreeTimes()
    {
        TokenIds stretch(10);
        std::iota(stretch.begin(), stretch.end(), 0);
        TokenIds answer(15, 77);
        for (int times = 1; times <= 3; ++times) {
            answer.insert(answer.end(), stretch.begin(), stretch.end());
            QCOMPARE(endsInLoop(answer), times == 3);
        }
        QVERIFY(!endsInLoop(TokenIds(23, 1)) && endsInLoop(TokenIds(24, 1)));
    }
};

const Suite<ModelFilesTest> modelFilesSuite("model_files");
#include "model_files_test.moc"
