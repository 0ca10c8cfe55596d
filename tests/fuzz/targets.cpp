#include "tests/fuzz/targets.h"

#include "chat/template.h"
#include "interchange/trainer_arguments.h"
#include "readers/fields.h"
#include "readers/rows.h"
#include "spec/memory_model.h"
#include "spec/weights/model_weights.h"
#include "tests/support/workbook.h"
#include "tokenizer/detokenizer.h"
#include "tokenizer/tokenizer.h"

#include <QTemporaryDir>

namespace truestep {
namespace {

fs::path fuzzReference(const char* name)
{
    return fs::path(TRUESTEP_SOURCE) / "tests/references" / name;
}

fs::path asFuzzFile(const std::string& name, std::string_view bytes)
{
    static const QTemporaryDir folder;
    fs::path path = fs::path(folder.path().toStdString()) / name;
    fs::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
}

template <class Work>
bool accepts(const Work& work)
{
    try {
        work();
        return true;
    } catch (const Error&) {
        return false;
    } catch (const jinja::TemplateError&) {
        return false;
    }
}

/// A tokenizer.json, a zero byte, and a text.
bool fuzzTokenizer(std::string_view bytes)
{
    const size_t split = std::min(bytes.find('\0'), bytes.size());
    // Readers hand on valid UTF-8 only.
    const std::string text = QString::fromUtf8(bytes.substr(std::min(split + 1, bytes.size()))).toStdString();
    return accepts([&] {
        constexpr std::int32_t vocabulary = 100'000;
        const fs::path file = asFuzzFile("tokenizer.json", bytes.substr(0, split));
        const Tokenizer tokenizer(file, vocabulary);
        TokenIds ids = tokenizer.encode(text);
        tokenizer.appendWord(text, ids);
        if (std::ranges::any_of(ids, [](std::int32_t id) { return id < 0 || id >= vocabulary; }))
            throw std::logic_error("an id lies outside the embeddings");
        Detokenizer(file).decode(ids);
    });
}

std::vector<std::string> tokenizerSeeds()
{
    std::vector<std::string> seeds;
    for (const auto& entry : fs::directory_iterator(fuzzReference("tokenizers"))) {
        if (entry.path().stem() != "expected")
            seeds.push_back(readJsonFile(entry).dump() + '\0' +
                            "It's 2024:\tCrème e\u0301 語 😀  <s>[MASK]\r\n\u200bﬁn ");
    }
    std::ranges::sort(seeds);
    return seeds;
}

const Json& templateCases()
{
    static const Json cases = readJsonFile(fuzzReference("templates.json"));
    return cases;
}

bool fuzzTemplate(std::string_view bytes)
{
    return accepts([&] {
        jinja::Template(QString::fromUtf8(bytes).toStdString())
            .render(*jinja::Value::fromJson(templateCases()["variables"]).dict());
    });
}

std::vector<std::string> templateSeeds()
{
    std::vector<std::string> seeds;
    for (const Json& each : templateCases()["cases"])
        seeds.push_back(each[0]);
    return seeds;
}

bool fuzzWeights(const char* name, std::string_view bytes)
{
    return accepts([&] {
        for (const StoredTensor& tensor : parseWeights(bytes, name)) {
            if (!tensor.bytes.empty() && (tensor.bytes.begin() < bytes.begin() || tensor.bytes.end() > bytes.end()))
                throw std::logic_error("a tensor lies outside its file");
        }
    });
}

bool fuzzSafetensors(std::string_view bytes)
{
    return fuzzWeights("fuzz.safetensors", bytes);
}

bool fuzzTorch(std::string_view bytes)
{
    return fuzzWeights("fuzz.bin", bytes);
}

std::vector<std::string> torchSeeds()
{
    return {std::string(MappedFile(fuzzReference("folders/zip.bin")).bytes()),
            std::string(MappedFile(fuzzReference("folders/legacy.bin")).bytes())};
}

/// Of the reference folders, files that a tokenizer is put together from.
constexpr std::array fuzzedFolderFiles{"bert/vocab.txt",
                                       "bert/added_tokens.json",
                                       "roberta/merges.txt",
                                       "roberta/vocab.json",
                                       "llama2/tokenizer.model",
                                       "xlm-roberta/sentencepiece.bpe.model",
                                       "qwen3/tokenizer_config.json"};

/// A byte that chooses one of those, and its content.
bool fuzzTokenizerFolder(std::string_view bytes)
{
    if (bytes.empty())
        return false;
    const fs::path name = fuzzedFolderFiles.at(static_cast<unsigned char>(bytes[0]) % fuzzedFolderFiles.size());
    const QTemporaryDir scratch;
    const fs::path folder = scratch.path().toStdString();
    fs::copy(fuzzReference("folders") / name.parent_path(), folder);
    std::ofstream(folder / name.filename(), std::ios::binary) << bytes.substr(1);
    return accepts([&] {
        Detokenizer(folder / "tokenizer.json")
            .decode(Tokenizer(folder / "tokenizer.json", 1000).encode("Anna's ﬁn <s>語"));
    });
}

std::vector<std::string> tokenizerFolderSeeds()
{
    std::vector<std::string> seeds;
    seeds.reserve(fuzzedFolderFiles.size());
    for (const char* name : fuzzedFolderFiles)
        seeds.push_back(static_cast<char>(seeds.size()) +
                        std::string(MappedFile(fuzzReference("folders") / name).bytes()));
    return seeds;
}

std::vector<std::string> safetensorsSeeds()
{
    const std::string header =
        R"({"__metadata__": {"format": "pt"}, "a": {"dtype": "F32", "shape": [2, 3], "data_offsets": [0, 24]},
                                   "b": {"dtype": "BF16", "shape": [], "data_offsets": [24, 26]}})";
    const std::uint64_t size = header.size();
    return {std::string(reinterpret_cast<const char*>(&size), sizeof size) + header + std::string(26, '\1')};
}

bool readsAs(std::initializer_list<const char*> names, std::string_view bytes)
{
    static const RunSettings settings = defaultSettings();
    return std::ranges::count_if(names, [&](const char* name) {
               return accepts([&] {
                   readRows(asFuzzFile(name, bytes), settings, [](const Row& row) { jsonText(row.fields); }, {});
               });
           }) > 0;
}

std::vector<std::string> conllSeeds()
{
    return {"-DOCSTART- -X- O\n\nEU NNP B-ORG\r\nrejects VBZ O\n\n#\tO\n語\tB-x\n",
            "# sent_id = 1\n1-2\tdu\t_\t_\t_\t_\t_\t_\t_\t_\n1\tde\tde\tADP\t_\t_\t2\tcase\t_\t_\n\n"};
}

std::vector<std::string> tableSeeds()
{
    return {"sep=;\ntitle\n\ntext;label\r\n\"a;\"\"b\"\"\nc\";1\n",
            "a b c\t1,5\nd e f\t1,5\n",
            "[\n{\"text\": \"a\\\"]\", \"x\": [1, {\"y\": null}]},\n\"b\"\n]",
            "{\n\"data\": [{}, {}]\n}",
            "{\"a\": 1}\n{\"a\": 2}\n",
            "text\tlabel\n\"a\tx\nb\ty\nc\"\tx\n\"d\" e\ty\n"};
}

/// The XML parts that are ours to parse, with zero bytes between them. The archive is libzip's.
bool fuzzXlsx(std::string_view bytes)
{
    const QList<QByteArray> parts = QByteArrayView(bytes).toByteArray().split('\0');
    const auto part = [&](int index) { return parts.value(index).toStdString(); };
    return readsAs({"a.xlsx"}, TestWorkbook{.sheets = {{"a", part(0)}}, .strings = part(1), .styles = part(2)}.bytes());
}

std::vector<std::string> xlsxSeeds()
{
    using namespace std::string_literals;
    return {
        R"(<row r="2"><c r="B2" t="s"><v>0</v></c><c t="inlineStr"><is><t>label</t></is></c></row><row><c s="1"><v>-1.5</v></c>)"
        R"(<c s="2"><v>45000.5</v></c><c t="e"><f>A1</f><v>#N/A</v></c><c t="b"><v>1</v></c></row>)"s +
        '\0' + "<si><r><t>te</t></r><r><t>_x0078_t</t></r></si>" + '\0' +
        R"(<numFmts><numFmt numFmtId="164" formatCode="[Red]#,#00.0#%;\-0"/></numFmts>)"
        R"(<cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="22"/></cellXfs>)"};
}

bool fuzzLists(std::string_view bytes)
{
    const Json row{{"a", QString::fromUtf8(bytes).toStdString()}};
    try {
        jsonText(listIn(row, "a", " "));
        jsonText(listIn(row, "a", ","));
        return true;
    } catch (const RowProblem&) {
        return false;
    }
}

std::vector<std::string> listSeeds()
{
    return {R"(['a\x41\u00e9\U0001f600' "it's"])",
            "array([1., 0.,\n 1e-3], dtype=dtype('f'))",
            "(np.int64(3), True)",
            R"({"choices": ["a", "b"]})",
            "[1 2 ... 9]",
            "[a, b]"};
}

bool fuzzArguments(std::string_view bytes)
{
    return accepts([&] { parseSettings(readSettingsOrArguments(asFuzzFile("a.yaml", bytes)).texts, {}); });
}

bool fuzzConfig(std::string_view bytes)
{
    return accepts([&] {
        const ModelSpec spec = readModelSpec(asFuzzFile("model/config.json", bytes).parent_path());
        for (const TaskInfo& task : allTasks()) {
            const RunSettings settings =
                parseSettings({{"task", task.name}, {"lora_rank", "2"}, {"devices", "cuda:0"}}, {});
            if (MemoryModel(spec, settings).defaultTokenBudget(1e10) < 1)
                throw std::logic_error("a budget has no room");
        }
    });
}

std::vector<std::string> configSeeds()
{
    std::vector<std::string> seeds;
    for (const auto& entry : fs::directory_iterator(fuzzReference("models"))) {
        if (const Json content = readJsonFile(entry); content.contains("config"))
            seeds.push_back(content["config"].dump());
    }
    std::ranges::sort(seeds);
    return seeds;
}

std::vector<std::string> argumentSeeds()
{
    return {"base_model: m\nadapter: lora\nbatch_size: 4\nevals_per_epoch: 2\n"
            "datasets:\n- &a {path: a.yaml, type: "
            "completion}\n- *a\n",
            "use_peft: true\nuse_rslora: true\nlora_target_modules: [a, b]\nlr_scheduler_kwargs: {min_lr_rate: 0.1}\n",
            "stage: pt\ndataset: a,b\nlora_target: all\neval_strategy: steps\n"};
}

} // namespace

const std::map<std::string, FuzzTarget>& fuzzTargets()
{
    static const std::map<std::string, FuzzTarget> targets{
        {"tokenizer", {fuzzTokenizer, tokenizerSeeds}},
        {"tokenizer_folder", {fuzzTokenizerFolder, tokenizerFolderSeeds}},
        {"config", {fuzzConfig, configSeeds}},
        {"torch", {fuzzTorch, torchSeeds}},
        {"template", {fuzzTemplate, templateSeeds}},
        {"safetensors", {fuzzSafetensors, safetensorsSeeds}},
        {"xlsx", {fuzzXlsx, xlsxSeeds}},
        {"lists", {fuzzLists, listSeeds}},
        {"arguments", {fuzzArguments, argumentSeeds}},
        {"conll",
         {[](std::string_view bytes) {
              return readsAs({"a.conll", "a.conllu"}, bytes);
          },
          conllSeeds}},
        {"tables",
         {[](std::string_view bytes) {
              return readsAs({"a.csv", "a.json", "a.txt"}, bytes);
          },
          tableSeeds}}};
    return targets;
}

} // namespace truestep
