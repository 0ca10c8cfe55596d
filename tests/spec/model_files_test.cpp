#include "contract/answer_loops.h"
#include "contract/model_companions.h"
#include "hub/model_source.h"
#include "spec/weights/model_weights.h"
#include "spec/weights/pickle.h"
#include "spec/weights/torch_file.h"
#include "tests/support/fixtures.h"
#include "tokenizer/tokenizer.h"

#include <numeric>

using namespace truestep;

/// tests/peer/make_folder_references.py wrote the folders and files that these read.
class ModelFilesTest : public QObject {
    Q_OBJECT

    static fs::path reference(const std::string& name) { return sourcePath("tests/references/folders/" + name); }

    static void save(const std::string& base, const char* task, const DataFacts& facts, const fs::path& folder)
    {
        const RunSettings settings = parseSettings({{"task", task}}, {});
        fs::create_directories(folder);
        ModelCompanions(reference(base), readModelSpec(reference(base)), settings, facts)
            .write(folder, readJsonFile(reference(base) / "config.json"), "config.json");
    }

    /// A safetensors file of tables of one column, which share the bytes evenly.
    static std::string tables(const std::vector<std::string>& modules, const std::string& bytes)
    {
        Json listing;
        const size_t each = bytes.size() / modules.size();
        for (size_t index = 0; index < modules.size(); ++index)
            listing[modules[index] + ".weight"] = {
                {"dtype", "F32"}, {"shape", {each / 4, 1}}, {"data_offsets", {index * each, (index + 1) * each}}};
        const std::uint64_t size = listing.dump().size();
        return std::string(reinterpret_cast<const char*>(&size), 8) + listing.dump() + bytes;
    }

    /// A GPT-2 that has only these tables.
    static fs::path tablesOnly(const Scratch& scratch, const std::string& bytes,
                               const std::vector<std::string>& modules = {"wte", "lm_head"})
    {
        scratch.write("base/model.safetensors", tables(modules, bytes));
        return scratch.write("base/config.json", R"({"model_type": "gpt2"})").parent_path();
    }

private slots:
    void idsEqualAutoTokenizersBeforeAndAfterSaving()
    {
        const Scratch scratch;
        const Json expected = readJsonFile(reference("expected.json"));
        QCOMPARE(expected["ids"].size(), 8);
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

    void python2PassesADictionarysItemsAsAnArgument()
    {
        ByteReader input("\x80\x02"
                         "ccollections\nOrderedDict\n]](U\x01wK\x07"
                         "ea\x85R.");
        const Pickle pickle(input);
        QCOMPARE(pickle.root().items.size(), 2);
        QCOMPARE(pickle.root()[0].text, "w");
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
        scratch.write("adapter/adapter_model.safetensors", tables({"h.0.lora_A"}, "aaaa"));
        const auto obtain = [&] {
            scratch.write("adapter/adapter_config.json", config.dump());
            return obtainModel(scratch.path("adapter"), ModelParts::All, {.cache = scratch.path("hub")}, {});
        };
        QCOMPARE(listText(weightFiles(obtain())), "model.safetensors, adapter_model.safetensors");
        QCOMPARE(adapterScale(obtain() / model_file::mergedAdapterConfig), 4.0);
        config["use_dora"] = true;
        VERIFY_CONTAINS(errorOf(obtain), "sets use_dora to true");
    }

    void whatAnAdapterTrainedOfTheHeadsIsKept()
    {
        const Scratch scratch;
        Json config{{"peft_type", "LORA"}, {"r", 1}, {"lora_alpha", 1}, {"task_type", "SEQ_CLS"}};
        config["base_model_name_or_path"] = tablesOnly(scratch, "aaaa", {"wte"});
        const auto specWith = [&](const std::string& module, const std::string& bytes,
                                  const std::string& name = "adapter") {
            scratch.write(name + "/adapter_config.json", config.dump());
            scratch.write(name + "/adapter_model.safetensors", tables({"base_model.model." + module}, bytes));
            const fs::path folder =
                obtainModel(scratch.path(name), ModelParts::All, {.cache = scratch.path("hub")}, {});
            return withStoredHead(readModelSpec(folder), folder);
        };
        QVERIFY(specWith("score", "aaaabbbbcccc").keepsHead(Objective::Class, {"0", "1", "2"}));
        QVERIFY(specWith("score", "aaaa").tiesEmbeddings);
        QVERIFY(!specWith("lm_head.lora_A", "bbbb").tiesEmbeddings);
        QVERIFY(!specWith("transformer.wte", "bbbb").tiesEmbeddings);
        config["ensure_weight_tying"] = true;
        QVERIFY(specWith("transformer.wte", "bbbb").tiesEmbeddings);
        config["base_model_name_or_path"] = "/moved/since";
        QCOMPARE(specWith("score", "aaaabbbb", "base").labelNames.size(), 2);
    }

    void aTiedHeadStandsForAnEmbeddingThatWasNotSaved()
    {
        const Scratch scratch;
        const fs::path folder = tablesOnly(scratch, "aaaa", {"lm_head"});
        VERIFY_CONTAINS(errorOf([&] { requireFittingWeights(folder, readModelSpec(folder), defaultSettings()); }),
                        "lm_head.weight is [1,1], not [50257,768]");
    }

    void aLargeBaseForRopeIsNoDamage()
    {
        const Scratch scratch;
        fs::copy(reference("qwen3"), scratch.path("model"));
        scratch.write("model/config.json", R"({"model_type": "qwen3", "rope_theta": 1e9})");
        QCOMPARE(Tokenizer(scratch.path("model/tokenizer.json"), 1000).encode("late"),
                 Tokenizer(reference("qwen3/tokenizer.json"), 1000).encode("late"));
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
