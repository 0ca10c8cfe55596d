#include "tests/trainer/references.h"

#include "tests/trainer/harness.h"
#include "tests/trainer/in_process.h"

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

fs::path folderOfPatterns(const Json& shapes, const Json& scales, const char* fileName)
{
    NamedTensors weights;
    for (const auto& [name, shape] : shapes.items())
        weights[name] = pattern(name, shape.get<std::vector<std::int64_t>>()).mul(scales.value(name, 1.0));
    fs::path folder = scratchFolder();
    writeSafetensors(folder / fileName, weights);
    return folder;
}

void requireMetricsOf(const Reference& reference, const Outcome& outcome)
{
    for (const auto& [name, first] : reference.expected["first_evaluation"].items()) {
        const std::vector<double> values = outcome.values("eval/" + name);
        require(!values.empty(), reference.name + " lacks " + name);
        const double tolerance = name == "perplexity" ? 1e-7 : 1e-9;
        requireClose(values.front(), first, tolerance, reference.name + ", first " + name);
        requireClose(values.back(), reference.expected["last_evaluation"][name], tolerance,
                     reference.name + ", last " + name);
    }
}

/// Each tensor's product with a pattern that follows from its name.
void requireFingerprints(const NamedTensors& tensors, const Json& expected, const std::string& what)
{
    require(tensors.size() == expected.size(), c10::str(what, ": ", tensors.size(), " tensors, not ", expected.size()));
    for (size_t index = 0; const auto& [name, tensor] : tensors)
        requireClose(tensor.cpu().mul(pattern(name + "?", tensor.sizes())).sum().item().toDouble(), expected[index++],
                     1e-9, c10::str(what, " ", name));
}

fs::path referenceFolder()
{
    return fs::path(TRUESTEP_SOURCE) / "tests/references/models";
}

/// Of those files whose cases have long rows, or of the others. It takes the cases that are `wanted(file, case)`, by
/// their numbers.
std::vector<Reference> casesWith(bool longRows, const std::function<bool(size_t, size_t)>& wanted = nullptr)
{
    std::set<std::string> stems;
    for (const auto& entry : fs::directory_iterator(referenceFolder()))
        stems.insert(entry.path().stem());
    std::vector<Reference> references;
    for (size_t fileNumber = 0; const std::string& stem : stems) {
        const Json content = Reference::file(stem);
        if (!content.contains("cases") || content["cases"].front().contains("rows") != longRows)
            continue;
        for (size_t caseNumber = 0; const auto& [caseName, unused] : content["cases"].items()) {
            if (!wanted || content["cases"].size() < 3 || wanted(fileNumber, caseNumber++))
                references.emplace_back(stem, caseName);
        }
        ++fileNumber;
    }
    return references;
}

} // namespace

Json Reference::file(const std::string& stem)
{
    return readJsonFile(referenceFolder() / (stem + ".json"));
}

Reference::Reference(const std::string& family, const std::string& caseName) : name(family + " " + caseName)
{
    Json shared = file(family);
    expected = shared["cases"].at(caseName);
    for (const char* key : {"weights", "config"})
        expected[key].update(shared[key]);
    const Json scales = expected.value("scales", Json::object());
    folder = folderOfPatterns(expected["weights"], scales, model_file::weights);
    writeFile(folder / model_file::config, expected["config"].dump());
    if (expected.contains("adapter"))
        adapter = folderOfPatterns(expected["adapter"], scales, model_file::adapterWeights);
}

std::vector<Reference> Reference::all()
{
    return casesWith(false);
}

std::vector<Reference> Reference::sample()
{
    if (std::getenv("TRUESTEP_EVERY_FAMILY_AND_TASK"))
        return all();
    return casesWith(false, [](size_t file, size_t each) { return file % 3 == each % 3; });
}

std::vector<Reference> Reference::withLargeHeads()
{
    return casesWith(true);
}

Job Reference::job(const Json& changes, const Json& rows, std::int32_t maskToken) const
{
    Json settings = expected["settings"];
    settings.update({{"precision", "fp64"}, {"devices", devices(1)}});
    settings.update(changes);

    const std::string kind = expected["labels"];
    const fs::path cache = scratchFolder() / "rows.tokens";
    TokenCacheWriter writer(cache);
    for (const Json& row : rows.is_null() ? file(expected.value("rows", "rows")) : rows) {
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
    // Either budget puts several examples in a micro-batch, and several micro-batches in a step.
    return {.settings = settingsFromJson(settings),
            .modelFolder = folder,
            .adapterFolder = adapter,
            .trainCache = cache,
            .evalCache = cache,
            .tokenBudget = expected.contains("rows") ? 220 : 40};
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

void requireLossesOf(const Reference& reference, const Outcome& outcome, double tolerance, const std::string& what)
{
    const Json& steps = reference.expected["steps"];
    require(outcome.steps.size() == steps.size(), what + ": steps are missing. " + outcome.error);
    for (size_t i = 0; i < steps.size(); ++i)
        requireClose(outcome.steps[i].loss, steps[i][0], tolerance, c10::str(what, ", loss of step ", i + 1));
    requireClose(outcome.values("eval/loss").back(), reference.expected["last_evaluation"]["loss"], tolerance,
                 what + ", last evaluation");
}

void requireMatchInFp64(const Reference& reference)
{
    const InProcess model(reference.job(), device());
    const Outputs outputs = model.pass();
    requireFingerprints({{"logits", outputs.logits}}, reference.expected["logits"], reference.name + ", the");
    model.pass({}, 1.0 / static_cast<double>(outputs.losses.numel()));
    requireFingerprints(model.named(&Weight::gradient), reference.expected["gradients"],
                        reference.name + ", the gradient of");

    const Outcome outcome = train(reference.job());
    requireLossesOf(reference, outcome, 1e-9, reference.name);
    for (const StepRecord& step : outcome.steps) {
        const Json& expected = reference.expected["steps"][step.step - 1];
        requireClose(step.gradNorm, expected[1], 1e-9, reference.name + ", gradient norm");
        requireClose(step.learningRate, expected[2], 1e-15, reference.name + ", learning rate");
    }
    requireMetricsOf(reference, outcome);
    requireFingerprints(outcome.weights, reference.expected["trained"], reference.name + ", the trained");
}

} // namespace truestep::checks
