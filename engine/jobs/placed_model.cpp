#include "jobs/placed_model.h"

#include "data/columns.h"
#include "jobs/base_model.h"
#include "jobs/device_probe.h"
#include "jobs/unlogged_job.h"
#include "readers/column_content.h"
#include "readers/rows.h"
#include "runlog/origin.h"
#include "spec/tokenizer_files/effective_tokenizer.h"

namespace truestep {
namespace {

std::string freeDevice(const Devices& devices)
{
    for (const std::string& device : devices.automaticGpus("auto", Precision::Automatic)) {
        if (gpuIsFree(devices.usableCard(device).gpu.uuid))
            return device;
    }
    return "cpu";
}

/// The device may lack the run's 16-bit type. A wider one is kept, so that answers agree with its evaluation.
Precision precisionToPredict(const Devices& devices, RunSettings settings)
{
    const Precision trained = std::exchange(settings.precision, Precision::Automatic);
    if (bytesOf(trained) > 2)
        return trained;
    const Precision fastest = placedOn(devices, settings).precision;
    // A model that was trained in bf16 may have activations beyond the range of fp16.
    return trained == Precision::Bf16 && fastest == Precision::Fp16 ? Precision::Fp32 : fastest;
}

} // namespace

std::vector<std::string> classesOfWeights(const RunRecord& run, const fs::path& weights)
{
    if (!hasClasses(objectiveOf(run.settings)))
        return {};
    return labelNamesIn(readJsonFile(modelConfigFile(weights)));
}

Job jobOnWeights(const RunRecord& run, const fs::path& weights, const Home& home, const Progress& progress)
{
    const bool adapter = !weights.empty() && fs::exists(weights / model_file::adapterConfig);
    const BaseModel base = adapter || weights.empty() ? baseModelOf(run, home, progress) : BaseModel{weights};
    Job job{.settings = run.settings,
            .modelFolder = base.folder,
            .modelStamp = base.stamp,
            .adapterFolder = adapter ? weights : ""};
    job.settings.fromScratch = run.settings.fromScratch && weights.empty();
    job.settings.loraRank = adapter ? run.settings.loraRank : 0;
    return job;
}

PlacedModel::PlacedModel(const WeightsInUse& model, bool untrained, const std::string& device, const Home& home,
                         const Progress& progress)
    : m_loading(jobOnWeights(model.run, untrained ? fs::path() : model.set.folder, home, progress)),
      m_devices(probeDevices()), m_described(untrained ? m_loading.modelFolder : model.set.folder),
      m_classes(classesOfWeights(model.run, model.set.folder))
{
    if (deviceList(device).size() > 1)
        throw badInput(Message::tr("devices is \"%1\". Predictions run on one device.").arg(device));
    const RunRecord& run = model.run;
    RunSettings& settings = m_loading.settings;
    const bool named = !deviceList(device).empty();
    settings.devices = named ? device : freeDevice(m_devices);
    settings.precision = precisionToPredict(m_devices, settings);
    if (objectiveOf(settings) == Objective::Tag && readModelSpec(m_described).family->causal) {
        const Origin origin(run, home);
        m_tagsSpaces = origin.recorded() && origin.fact(Origin::examplesHashKey).empty();
    }

    m_notices = m_devices.notices(named ? device : "auto");
    if (!named && deviceKindOf(settings.devices) == DeviceKind::Cpu && !m_devices.usableGpus().empty())
        m_notices.push_back(Message::tr("Runs are using all GPUs, so this runs on the CPU. To wait for one, "
                                        "name it: --devices %1")
                                .arg(m_devices.automaticGpus("auto", Precision::Automatic)[0]));
    const bool isBest = settings.loadBestModelAtEnd && run.latest(bestStepMetric) > 0;
    if (!untrained && model.set.step >= 0 && model.set.step < run.lastStep && !isBest)
        m_notices.push_back(
            Message::tr(
                "The run has reached step %1, but its newest saved weights are those of step %2, so they answer.")
                .arg(run.lastStep)
                .arg(model.set.step));
}

DataRequest PlacedModel::requestFor(const std::vector<fs::path>& files, const RunSettings& given) const
{
    DataRequest request{.files = files,
                        .settings = m_loading.settings,
                        .modelFolder = m_described,
                        .spec = readModelSpec(m_described),
                        .classes = m_classes,
                        .tagsSpaces = m_tagsSpaces};
    RunSettings& settings = request.settings;
    settings.skipBadRows = given.skipBadRows;
    settings.encoding = given.encoding;
    settings.header = given.header;
    settings.sheet = given.sheet;
    for (const Setting& setting : settingsSchema()) {
        if (setting.namesColumn() && !setting.text(given).empty())
            setting.assign(settings, setting.text(given));
    }
    return request;
}

std::vector<Message> PlacedModel::checkColumns(const DataRequest& request, const DataFacts& facts)
{
    std::vector<Message> notices;
    const std::string file = request.files.at(0).filename();
    for (const auto& [key, read] : facts.columns) {
        const std::string own = findSetting(key).text(request.settings);
        if (own.empty() || usual::folded(own) == usual::folded(read) || isPlainText(request.files[0], request.settings))
            continue;
        const std::vector<Json> rows = firstFields(request.files[0], request.settings, 500);
        const auto isRival = [&](const std::string& column) {
            return holdsProse(rows, column) &&
                   std::ranges::none_of(facts.columns, [&](const auto& each) { return each.second == column; });
        };
        // Labels that were guessed by their content may be the model's own earlier predictions.
        if (std::ranges::count(facts.guessedByContent, key) > 0 ||
            (key == "text_column" && read != "text" && std::ranges::any_of(columnsOf(rows), isRival)))
            throw badInput(Message::tr("%1 has no column \"%2\", which the run was trained on. Rename the column that "
                                       "is meant, or name it with --%3.")
                               .arg(file)
                               .arg(own)
                               .arg(key));
        notices.push_back(Message::tr("%1 has no column \"%2\", so \"%3\" was read.").arg(file).arg(own).arg(read));
    }
    return notices;
}

Preparation PlacedModel::plan(const fs::path& cache, const Job::Work& work) const
{
    const RunInputs inputs{.modelFolder = m_loading.modelFolder,
                           .modelStamp = m_loading.modelStamp,
                           .spec = readModelSpec(m_loading.modelFolder),
                           .maxLength = m_loading.settings.maxLength,
                           .evalCache = cache};
    Preparation preparation = planRun(m_loading.settings, inputs, m_devices, {}, work);
    preparation.job.adapterFolder = m_loading.adapterFolder;
    preparation.notices = m_notices;
    return preparation;
}

std::optional<fs::path> PlacedModel::tokenizerFile() const
{
    return hasTokenizer(m_described) ? std::optional(m_described / model_file::tokenizer) : std::nullopt;
}

} // namespace truestep
