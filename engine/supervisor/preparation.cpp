#include "supervisor/preparation.h"

#include "core/metric_catalog.h"
#include "core/rotary_spec.h"
#include "core/sampler.h"
#include "data/data_files.h"
#include "data/prepare.h"
#include "data/settings_file.h"
#include "supervisor/preflight/measurement.h"
#include "supervisor/workers.h"

#include "core/cpu.h"
#include "core/excluded_rows.h"
#include <QThread>
#include <future>

namespace truestep {
namespace {

std::int64_t lengthLimit(const RunSettings& settings, const ModelSpec& spec)
{
    const std::int64_t limit = settings.maxLength.value_or(std::min<std::int64_t>(spec.longest(), 1024));
    if (limit > spec.longest())
        throw badInput(Message::tr("max_length is %1, but the model has only %2 positions. Lower it.")
                           .arg(limit)
                           .arg(spec.longest()),
                       "max_length")
            .offering({"max_length", std::to_string(spec.longest())});
    return limit;
}

void requireFit(const RunSettings& settings, const ModelSpec& spec)
{
    const Objective objective = objectiveOf(settings);
    if (objective == Objective::NextToken && !spec.family->causal)
        throw badInput(Message::tr("A %1 model sees the whole text at once, so it cannot learn to continue one. Choose "
                                   "a decoder such as distilbert/distilgpt2, or another task.")
                           .arg(spec.family->type),
                       "task");
    if (objective == Objective::MaskedToken && spec.family->causal)
        throw badInput(Message::tr("A %1 model sees only what comes before a token, so it cannot fill in masks. Choose "
                                   "an encoder such as google-bert/bert-base-uncased, or another task.")
                           .arg(spec.family->type),
                       "task");
    if (objective == Objective::MaskedToken && !spec.tiesEmbeddings)
        throw unsupportedConfig("tie_word_embeddings", false);
}

void requireTargets(const Sampler& sampler, const Dataset& data, const fs::path& file, const char* key)
{
    for (std::int64_t index = 0; index < data.size(); ++index) {
        if (!sampler(data, index, {}).targets.empty())
            return;
    }
    if (data.size() > 0)
        throw badInput(Message::tr("No example taken from %1 has a target. Check that its labels are not all -100, "
                                   "that max_length leaves room for them, and that there is enough text.")
                           .arg(file.filename().string()),
                       key);
}

/// The checks that need both the inputs and the settings that do not shape them.
void requireFeasible(const Job& job, const RunInputs& inputs)
{
    const RunSettings& settings = job.settings;
    const LoraSpec lora(settings, *inputs.spec.family);
    job.placement().layerStages(inputs.spec, objectiveOf(settings));
    if (job.prediction)
        return;
    if (inputs.facts.evalExamples == 0 && (settings.loadBestModelAtEnd || settings.earlyStoppingPatience > 0))
        throw badInput(Message::tr("Keeping the best model and stopping early need evaluations. Give an eval_file, or "
                                   "raise eval_fraction."),
                       "eval_fraction");
    if (metricForBestModel(settings).name == std::string_view("entity_f1") && !marksEntities(inputs.data.labelNames))
        throw badInput(Message::tr("Entity F1 needs tags such as O, B-person and I-person. Choose another metric."),
                       "metric_for_best_model");
}

/// As many tokens as keep the activations that a backward pass needs within a modest amount of memory.
std::int64_t tokenBudget(const ModelSpec& spec, const RunSettings& placed)
{
    const bool onCpu = placed.devices.starts_with("cpu");
    const std::int64_t width = placed.precision == "fp64" ? 8 : placed.precision == "fp32" ? 4 : 2;
    const std::int64_t bytesPerToken =
        spec.layers * (7 * spec.hidden + spec.attentionWidth() + spec.feedForwardWidth() + spec.intermediate) * width;
    // Small passes are slow, so they get half of the gradients' and moments' memory that adapters save, up to a point.
    const std::int64_t saved = placed.loraRank > 0 ? std::min(6 * spec.weights(), std::int64_t{1} << 30U) : 0;
    const std::int64_t fitting = ((std::int64_t{onCpu ? 1 : 3} << 30U) + saved) / bytesPerToken;
    return std::clamp<std::int64_t>(fitting / 512 * 512, 512, onCpu ? 2048 : 16384);
}

std::vector<Gpu> gpusOf(const Hardware& hardware, const RunSettings& placed)
{
    std::vector<Gpu> gpus;
    for (const std::string& device : deviceList(placed.devices)) {
        if (device == "cpu")
            continue;
        if (hardware.builtForCuda == 0)
            throw badInput(
                Message::tr("This Truestep was built for the CPU, so it cannot use %1. Set devices to cpu, or run "
                            "installer/run with TRUESTEP_BACKEND=cuda.")
                    .arg(device),
                "devices");
        const size_t index = std::stoul(device.substr(device.find(':') + 1));
        if (index >= hardware.gpus.size())
            throw badInput(Message::tr("There is no device %1; GPUs found: %2. Set devices to auto.")
                               .arg(device)
                               .arg(hardware.gpus.size()),
                           "devices");
        gpus.push_back(hardware.gpus[index]);
    }
    return gpus;
}

} // namespace

std::vector<fs::path> filesNamedBy(const RunSettings& settings, const char* key)
{
    const std::string named = findSetting(key).text(settings);
    auto files = named.empty() ? std::vector<fs::path>() : blaming(key, [&] { return dataFiles(named); });
    if (files.size() == 1 && fs::is_empty(files[0]))
        throw badInput(Message::tr("%1 is empty. Choose a file with examples.").arg(files[0].string()), key);
    return files;
}

RunInputs gatherInputs(const RunSettings& settings, const Home& home, ModelParts parts, const Progress& progress)
{
    validateSettings(settings);
    RunInputs inputs{.trainFiles = filesNamedBy(settings, "train_file"),
                     .evalFiles = filesNamedBy(settings, "eval_file")};
    const auto fetch = [&](ModelParts wanted) {
        return blaming("model",
                       [&] { return obtainModel(settings.model, wanted, HubOptions::fromEnvironment(), progress); });
    };
    inputs.modelFolder = fetch(settings.fromScratch ? ModelParts::ConfigAndTokenizer : parts);
    inputs.spec = readModelSpec(inputs.modelFolder);
    requireFit(settings, inputs.spec);
    inputs.maxLength = lengthLimit(settings, inputs.spec);

    DataRequest request{
        .files = inputs.trainFiles, .settings = settings, .modelFolder = inputs.modelFolder, .spec = inputs.spec};
    request.settings.maxLength = inputs.maxLength;
    inputs.trainCache = blaming("train_file", [&] { return prepareData(request, home.tokenCaches(), progress); });
    inputs.data = TokenCache(inputs.trainCache).facts();
    DataFacts evalFacts;
    if (!settings.evalFile.empty()) {
        request.files = inputs.evalFiles;
        request.classes = inputs.data.labelNames;
        inputs.evalCache = blaming("eval_file", [&] { return prepareData(request, home.tokenCaches(), progress); });
        evalFacts = TokenCache(inputs.evalCache).facts();
    }
    const DataSplit split = openData(inputs.trainCache, inputs.evalCache, settings, progress);
    const Sampler sampler(settings, inputs.spec);
    ExcludedRows(settings.excludeRows).requireIn(split.train, progress);
    requireTargets(sampler, split.train, inputs.trainFiles[0], "train_file");
    requireTargets(sampler, split.eval, request.files[0], settings.evalFile.empty() ? "eval_fraction" : "eval_file");
    inputs.facts = {.trainExamples = split.train.size(),
                    .evalExamples = split.eval.size(),
                    .classes = std::ssize(inputs.data.labelNames),
                    .skippedRows = inputs.data.skippedRows + evalFacts.skippedRows,
                    .truncatedRows = inputs.data.truncatedRows + evalFacts.truncatedRows,
                    .droppedRows = split.dropped};
    return inputs;
}

RunSettings placedOn(const Hardware& hardware, RunSettings settings, const Launcher& launcher)
{
    auto devices = deviceList(settings.devices);
    for (size_t index = 0; deviceList(settings.devices).empty() && index < hardware.gpus.size(); ++index) {
        // Slurm may show each process only its own GPU.
        if ((launcher.alone && settings.devices != anyDevice) || index == launcher.localIndex % hardware.gpus.size())
            devices.push_back("cuda:" + std::to_string(index));
    }

    settings.devices = devices.empty() ? "cpu" : devices[0];
    for (size_t index = 1; index < devices.size(); ++index)
        settings.devices += "," + devices[index];

    const auto gpus = gpusOf(hardware, settings);
    const bool bf16 = gpus.empty() ? hardware.cpuBf16
                                   : std::ranges::all_of(gpus, [](const Gpu& gpu) { return gpu.capability >= 80; });
    if (settings.precision == "auto")
        settings.precision = bf16 ? "bf16" : "fp32";
    if (settings.precision == "bf16" && !bf16 && !gpus.empty())
        throw badInput(Message::tr("Not all of the chosen GPUs have bf16. Set precision to auto or fp32."),
                       "precision");
    return settings;
}

Preparation planRun(const RunSettings& settings, const RunInputs& inputs, const Hardware& hardware,
                    const Launcher& launcher, std::optional<Prediction> prediction)
{
    RunSettings resolved = placedOn(hardware, settings, launcher);
    resolved.maxLength = inputs.maxLength;
    for (const auto& [key, column] : inputs.data.columns)
        findSetting(key).assign(resolved, column);
    Preparation preparation{.job = {.settings = resolved,
                                    .modelFolder = inputs.modelFolder,
                                    .trainCache = inputs.trainCache,
                                    .evalCache = inputs.evalCache,
                                    .tokenBudget = tokenBudget(inputs.spec, resolved),
                                    .cluster = launcher.cluster,
                                    .prediction = prediction},
                            .facts = inputs.facts};
    preparation.facts.tokenBudget = preparation.job.tokenBudget;
    preparation.facts.processes = launcher.cluster.processes;
    requireFeasible(preparation.job, inputs);
    std::vector<std::string> names;
    for (const Gpu& gpu : gpusOf(hardware, resolved)) {
        preparation.gpuIds.push_back(gpu.uuid);
        names.push_back(gpu.name);
    }
    preparation.hardware =
        names.empty() ? processorName() + " x " + std::to_string(QThread::idealThreadCount()) : listText(names);
    return preparation;
}

Preparation prepareRun(const RunSettings& settings, const Home& home, ModelParts parts, const Launcher& launcher,
                       const Progress& progress)
{
    auto hardware = std::async(std::launch::async, probeHardware);
    const RunInputs inputs = gatherInputs(settings, home, parts, progress);
    Preparation preparation = planRun(settings, inputs, hardware.get(), launcher);
    adoptMeasuredBudget(preparation, home);
    return preparation;
}

RunSettings resolveTexts(const SettingTexts& texts, const Launcher& launcher)
{
    const auto countRanks = [&](const std::string& devices) {
        const RunSettings listed{.devices = devices};
        return Placement::of(deviceList(devices).empty() ? placedOn(probeHardware(), listed, launcher) : listed,
                             launcher.cluster.processes)
            .ranks();
    };
    return withAbsolutePaths(parseSettings(texts, countRanks));
}

} // namespace truestep
