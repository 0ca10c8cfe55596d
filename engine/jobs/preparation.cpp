#include "jobs/preparation.h"

#include "contract/class_balance.h"
#include "contract/sampler.h"
#include "data/columns.h"
#include "data/prepare.h"
#include "data/task_choice.h"
#include "interchange/settings_file.h"
#include "jobs/base_model.h"
#include "jobs/choices.h"
#include "jobs/device_probe.h"
#include "jobs/measurement.h"
#include "readers/rows.h"
#include "spec/memory_model.h"
#include "spec/weights/model_weights.h"
#include "tasks/metric_catalog.h"
#include "text/data_files.h"

#include "base/cpu.h"
#include "contract/listed_rows.h"
#include <QThread>
#include <future>

namespace truestep {
namespace {

std::int64_t lengthLimit(const RunSettings& settings, const ModelSpec& spec)
{
    const std::int64_t limit = settings.maxLength.value_or(std::min<std::int64_t>(spec.longest, 1024));
    if (limit > spec.longest)
        throw badInput(Message::tr("max_length is %1, but the model has only %2 positions. Lower it.")
                           .arg(limit)
                           .arg(spec.longest),
                       "max_length")
            .offering({"max_length", std::to_string(spec.longest)});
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
    if (spec.architecture(objective).empty())
        throw badInput(
            Message::tr("transformers has no %1 model for this task, so it could not load the result. Choose "
                        "another model, or another task.")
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

/// For the files to evaluate or test on: each column that the training file's was guessed to be, if they have it.
RunSettings withColumnsOf(const DataFacts& training, RunSettings settings, const std::vector<fs::path>& files)
{
    std::map<std::string, std::string> shared = training.columns;
    for (const fs::path& file : files) {
        const std::vector<std::string> columns = columnsOf(firstFields(file, settings, 500));
        std::erase_if(shared, [&](const auto& entry) { return firstColumnOf(columns, {entry.second}).empty(); });
    }
    for (const auto& [key, column] : shared)
        findSetting(key).assign(settings, column);
    return settings;
}

/// The checks that need both the inputs and the settings that do not shape them.
void requireFeasible(const Job& job, const RunInputs& inputs)
{
    const RunSettings& settings = job.settings;
    if (job.onlyInfers())
        return;
    if (inputs.facts.evalExamples == 0 && settings.earlyStoppingPatience > 0)
        throw badInput(Message::tr("Stopping early needs evaluations. Give an eval_file, or raise eval_fraction."),
                       "eval_fraction");
    if (settings.classWeights != "balanced" && settings.classWeights != "none")
        classWeightsOf(settings, {std::make_shared<const TokenCache>(inputs.trainCache), {}});
    if (metricForBestModel(settings).name == std::string_view("entity_f1") && !marksEntities(inputs.data.labelNames))
        throw badInput(Message::tr("Entity F1 needs tags such as O, B-person and I-person. Choose another metric."),
                       "metric_for_best_model");
}

/// None for the CPU.
std::vector<GpuCard> cardsOf(const Devices& devices, const RunSettings& placed)
{
    std::vector<GpuCard> cards;
    for (const std::string& device : deviceList(placed.devices)) {
        if (deviceKindOf(device) == DeviceKind::Cuda)
            cards.push_back(devices.usableCard(device));
    }
    return cards;
}

Precision precisionOn(const std::vector<GpuCard>& cards, bool cpuBf16, Precision wanted)
{
    if (cards.empty())
        return wanted != Precision::Automatic ? wanted : cpuBf16 ? Precision::Bf16 : Precision::Fp32;
    const Gpu oldest = std::ranges::min(cards, {}, [](const GpuCard& card) { return card.gpu.capability; }).gpu;
    if (wanted == Precision::Bf16 && fastestPrecision(oldest) != wanted)
        throw badInput(Message::tr("%1 has no bf16. For a new run, set precision to auto. A run that began in bf16 "
                                   "needs a newer GPU or the CPU.")
                           .arg(oldest.name),
                       "precision")
            .offering({"precision", "auto"});
    return wanted != Precision::Automatic ? wanted : fastestPrecision(oldest);
}

std::int64_t tokenBudgetOf(const Job& job, const MemoryModel& memory, const std::vector<GpuCard>& cards)
{
    // Machines must agree, and only their workers can ask each other.
    if (!cards.empty() && job.cluster.processes > 1)
        return 0;
    const double freeBytes = cards.empty() ? 0 : std::ranges::min(cards, {}, &GpuCard::freeBytes).freeBytes;
    return memory.defaultTokenBudget(freeBytes, job.onlyInfers() ? MemoryPurpose::Prediction : MemoryPurpose::Training);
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

RunSettings RunInputs::withTask(RunSettings settings) const
{
    if (task && settings.automatic.contains(task->key))
        findSetting(task->key).assign(settings, task->value);
    return settings;
}

RunInputs gatherInputs(RunSettings settings, const Home& home, ModelParts parts, const Progress& progress,
                       const std::optional<Continuation>& continuation)
{
    validateSettings(settings);
    RunInputs inputs{.trainFiles = filesNamedBy(settings, "train_file"),
                     .evalFiles = filesNamedBy(settings, "eval_file")};
    const auto fetch = [&](ModelParts wanted) {
        return blaming("model", [&] { return obtainStartingModel(settings.model, wanted, home, progress); });
    };
    inputs.modelFolder = fetch(settings.fromScratch ? ModelParts::ConfigAndTokenizer : parts);
    if (parts == ModelParts::All)
        inputs.modelStamp = stampOfModel(inputs.modelFolder);
    inputs.spec = readModelSpec(inputs.modelFolder);
    if (settings.automatic.contains("task")) {
        inputs.task = blaming("train_file",
                              [&] { return chooseTask(inputs.trainFiles[0], settings, inputs.spec.family->causal); });
        settings = inputs.withTask(settings);
        validateSettings(settings);
    }
    if (parts == ModelParts::WeightsChecked && !settings.fromScratch)
        requireFittingWeights(inputs.modelFolder, inputs.spec, settings);
    if (parts != ModelParts::ConfigAndTokenizer && !settings.fromScratch && predictsTokens(objectiveOf(settings)))
        inputs.spec = withStoredHead(inputs.spec, inputs.modelFolder);
    requireFit(settings, inputs.spec);
    inputs.maxLength = lengthLimit(settings, inputs.spec);

    DataRequest request{
        .files = inputs.trainFiles, .settings = settings, .modelFolder = inputs.modelFolder, .spec = inputs.spec};
    request.settings.maxLength = inputs.maxLength;
    if (continuation) {
        request.classes = continuation->classes;
        request.continuesRun = request.settings.skipBadRows = true;
    }
    inputs.trainCache = blaming("train_file", [&] { return prepareData(request, home.writableCache(), progress); });
    inputs.data = TokenCache(inputs.trainCache).facts();
    const auto prepareBeside = [&](const char* key) {
        DataRequest other = request;
        other.files = filesNamedBy(settings, key);
        other.classes = inputs.data.labelNames;
        return blaming(key, [&] {
            // A run that goes on has its columns named already.
            if (!continuation)
                other.settings = withColumnsOf(inputs.data, other.settings, other.files);
            return prepareData(other, home.writableCache(), progress);
        });
    };
    DataFacts evalFacts;
    if (!settings.evalFile.empty()) {
        inputs.evalCache = prepareBeside("eval_file");
        evalFacts = TokenCache(inputs.evalCache).facts();
    }
    const DataSplit split = openData(inputs.trainCache, inputs.evalCache, settings, progress);
    const Sampler sampler(settings, inputs.spec);
    if (!continuation)
        ListedRows(settings, "exclude_rows").requireIn(split.train, progress);
    requireTargets(sampler, split.train, inputs.trainFiles[0], "train_file");
    requireTargets(sampler, split.eval, (settings.evalFile.empty() ? inputs.trainFiles : inputs.evalFiles)[0],
                   settings.evalFile.empty() ? "eval_fraction" : "eval_file");
    // Now, so that a fault in it does not show only after the training.
    if (!settings.testFile.empty() && !continuation)
        inputs.testCache = prepareBeside("test_file");
    const bool imbalanced =
        objectiveOf(settings) == Objective::Class && isImbalanced(countClasses(split.train, progress));
    inputs.facts = {.trainExamples = split.train.size(),
                    .evalExamples = split.eval.size(),
                    .classes = std::ssize(inputs.data.labelNames),
                    .skippedRows = inputs.data.skippedRows + evalFacts.skippedRows,
                    .truncatedRows = inputs.data.truncatedRows + evalFacts.truncatedRows,
                    .droppedRows = split.dropped,
                    .imbalanced = imbalanced ? 1 : 0};
    return inputs;
}

RunSettings placedOn(const Devices& devices, RunSettings settings, const Launcher& launcher)
{
    auto chosen = deviceList(settings.devices);
    if (const auto usable = devices.automaticGpus(settings.devices, settings.precision);
        chosen.empty() && !usable.empty()) {
        const bool takesAll = launcher.alone() && settings.devices != anyDevice;
        // Slurm may show each process only its own GPU.
        chosen = takesAll ? usable : std::vector{usable[launcher.localIndex % usable.size()]};
    }

    settings.devices = chosen.empty() ? "cpu" : chosen[0];
    for (size_t index = 1; index < chosen.size(); ++index)
        settings.devices += "," + chosen[index];
    settings.precision = precisionOn(cardsOf(devices, settings), devices.hardware.cpuBf16, settings.precision);
    return settings;
}

Preparation planRun(const RunSettings& settings, const RunInputs& inputs, const Devices& devices,
                    const Launcher& launcher, const Job::Work& work)
{
    RunSettings resolved = placedOn(devices, inputs.withTask(settings), launcher);
    std::vector<Chosen> chosen;
    if (!resolved.automatic.empty())
        chosen = chooseSettings(resolved, inputs.spec,
                                {inputs.facts.trainExamples, inputs.data.labelNames, inputs.facts.imbalanced != 0});
    if (inputs.task && settings.automatic.contains("task"))
        chosen.insert(chosen.begin(), *inputs.task);
    resolved.maxLength = inputs.maxLength;
    for (const auto& [key, column] : inputs.data.columns)
        findSetting(key).assign(resolved, column);
    Preparation preparation{.job = {.settings = resolved,
                                    .modelFolder = inputs.modelFolder,
                                    .modelStamp = inputs.modelStamp,
                                    .trainCache = inputs.trainCache,
                                    .evalCache = inputs.evalCache,
                                    .cluster = launcher.cluster,
                                    .work = work},
                            .facts = inputs.facts,
                            .chosen = chosen,
                            .notices = devices.notices(settings.devices, settings.precision)};
    const MemoryModel memory(inputs.spec, resolved, preparation.job.placement());
    requireFeasible(preparation.job, inputs);
    const std::vector<GpuCard> cards = cardsOf(devices, resolved);
    preparation.facts.tokenBudget = preparation.job.tokenBudget = tokenBudgetOf(preparation.job, memory, cards);
    preparation.weightBytes = memory.mostWeightBytes();
    if (!cards.empty())
        preparation.fullestCard = std::ranges::min(cards, {}, &GpuCard::freeBytes);
    preparation.facts.processes = launcher.cluster.processes;
    std::vector<std::string> names;
    for (const GpuCard& card : cards) {
        preparation.gpuIds.push_back(card.gpu.uuid);
        names.push_back(card.gpu.name);
    }
    preparation.hardware =
        names.empty() ? processorName() + " x " + std::to_string(QThread::idealThreadCount()) : listText(names);
    return preparation;
}

Preparation prepareRun(const RunSettings& settings, const Home& home, ModelParts parts, const Launcher& launcher,
                       const Progress& progress)
{
    auto devices = std::async(std::launch::async, probeDevices);
    const RunInputs inputs = gatherInputs(settings, home, parts, progress);
    Preparation preparation = planRun(settings, inputs, devices.get(), launcher);
    adoptMeasuredBudget(preparation, home);
    return preparation;
}

RunSettings resolveTexts(const SettingTexts& texts, const Launcher& launcher)
{
    const auto countRanks = [&](const std::string& devices) {
        const RunSettings listed{.devices = devices};
        return Placement::of(deviceList(devices).empty() ? placedOn(probeDevices(), listed, launcher) : listed,
                             launcher.cluster.processes)
            .ranks();
    };
    return withAbsolutePaths(parseSettings(texts, countRanks));
}

} // namespace truestep
