#include "tests/trainer/references.h"

#include "tests/trainer/harness.h"

#include <ATen/ops/arange.h>

namespace truestep::checks {

namespace {

/// As in tests/peer/make_references.py.
at::Tensor pattern(const std::string& name, at::IntArrayRef shape)
{
    std::int64_t seed = 0;
    for (std::int64_t place = 0; place < std::ssize(name); ++place)
        seed += (place + 1) * name[place];
    const at::Tensor index = at::arange(c10::multiply_integers(shape));
    const at::Tensor whole = index.add(seed).square().mul(7919).add(index.mul(seed)).remainder(1009);
    return whole.view(shape).to(at::kFloat).div(1024).add(shape.size() == 1 && name.ends_with(".weight") ? 0.5 : -0.5);
}

fs::path folderOfPatterns(const Json& shapes, const char* fileName)
{
    NamedTensors weights;
    for (const auto& [name, shape] : shapes.items())
        weights[name] = pattern(name, shape.get<std::vector<std::int64_t>>());
    fs::path folder = scratchFolder();
    writeSafetensors(folder / fileName, weights);
    return folder;
}

} // namespace

Json Reference::file(const std::string& stem)
{
    return readJsonFile(fs::path(TRUESTEP_SOURCE) / "tests/references/models" / (stem + ".json"));
}

Reference::Reference(const std::string& family, const std::string& caseName) : name(family + " " + caseName)
{
    Json shared = file(family);
    expected = shared["cases"].at(caseName);
    for (const char* key : {"weights", "config"})
        expected[key].update(shared[key]);
    folder = folderOfPatterns(expected["weights"], model_file::weights);
    writeFile(folder / model_file::config, expected["config"].dump());
    if (expected.contains("adapter"))
        adapter = folderOfPatterns(expected["adapter"], model_file::adapterWeights);
}

std::vector<Reference> Reference::all()
{
    std::vector<Reference> references;
    for (const char* family :
         {"bert", "distilbert", "roberta", "xlm-roberta", "gpt2", "llama", "mistral", "qwen2", "qwen3"}) {
        const Json cases = file(family)["cases"];
        for (const auto& [caseName, unused] : cases.items())
            references.emplace_back(family, caseName);
    }
    return references;
}

Job Reference::job(const Json& changes, const Json& rows, std::int32_t maskToken) const
{
    Json settings = expected["settings"];
    settings.update({{"precision", "fp64"}, {"devices", devices(1)}});
    settings.update(changes);

    const std::string kind = expected["labels"];
    const fs::path cache = scratchFolder() / "rows.tokens";
    TokenCacheWriter writer(cache);
    for (const Json& row : rows.is_null() ? file("rows") : rows) {
        const TokenIds tokens = row["input_ids"];
        const TokenIds labels = kind == "value" ? TokenIds() : row[kind].get<TokenIds>();
        writer.add({tokens, labels, row.value("value", 0.0), row.value("second_start", 0), writer.size() + 1});
    }
    DataFacts facts{.maskToken = maskToken};
    if (kind == "tags")
        facts.labelNames = {"B-x", "I-x", "O"};
    else if (kind.starts_with("class"))
        facts.labelNames = {"0", "1", "2"};
    writer.commit(facts);
    return {.settings = settingsFromJson(settings),
            .modelFolder = folder,
            .adapterFolder = adapter,
            .trainCache = cache,
            .evalCache = cache,
            .tokenBudget = 40};
}

Json randomRows(std::int64_t count, RandomKey key)
{
    Json rows = Json::array();
    for (std::int64_t index = 0; index < count; ++index) {
        const RandomKey row = key.with(index);
        TokenIds ids(2 + row.with("length").bits() % 15);
        TokenIds tags(ids.size());
        for (std::int64_t i = 0; i < std::ssize(ids); ++i) {
            ids[i] = static_cast<std::int32_t>(row.with(i).bits() % 37);
            tags[i] = ids[i] % 3;
        }
        const bool labelled = index == 0 || row.with("unlabelled").uniform() > 0.25;
        const TokenIds none(ids.size(), noTarget);
        rows.push_back({{"input_ids", ids},
                        {"second_start", index % 2},
                        {"class", TokenIds(labelled ? 1 : 0, tags[0])},
                        {"classes", TokenIds(tags.begin(), tags.begin() + (labelled ? 2 : 0))},
                        {"value", ids[0] / 10.0},
                        {"tags", labelled ? tags : none},
                        {"tokens", labelled ? ids : none}});
    }
    return rows;
}

double fingerprint(const NamedTensors& tensors)
{
    double sum = 0;
    for (const auto& [name, tensor] : tensors)
        sum += tensor.cpu().mul(pattern(name + "?", tensor.sizes())).sum().item().toDouble();
    return sum;
}

} // namespace truestep::checks
