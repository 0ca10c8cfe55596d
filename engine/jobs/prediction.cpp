#include "jobs/prediction.h"

#include "contract/answer_loops.h"
#include "data/prepare.h"
#include "jobs/base_model.h"
#include "jobs/device_probe.h"
#include "jobs/unlogged_job.h"
#include "runlog/origin.h"
#include "text/data_files.h"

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

PredictionJob::PredictionJob(const WeightsInUse& model, bool untrained, const std::string& files,
                             const Prediction& options, const RunSettings& given, const Home& home,
                             const Progress& progress)
    : m_files(dataFiles(files))
{
    if (deviceList(given.devices).size() > 1)
        throw badInput(Message::tr("devices is \"%1\". Predictions run on one device.").arg(given.devices));
    const RunRecord& run = model.run;
    const fs::path weights = untrained ? fs::path() : model.set.folder;
    const Job loading = jobOnWeights(run, weights, home, progress);
    RunInputs inputs{.modelFolder = loading.modelFolder,
                     .modelStamp = loading.modelStamp,
                     .spec = readModelSpec(loading.modelFolder)};

    RunSettings settings = loading.settings;
    const Objective objective = objectiveOf(settings);
    settings.skipBadRows = false;
    settings.encoding = given.encoding;
    settings.header = given.header;
    settings.sheet = given.sheet;
    const Devices devices = probeDevices();
    settings.devices = deviceList(given.devices).empty() ? freeDevice(devices) : given.devices;
    settings.precision = precisionToPredict(devices, settings);
    // A classifier has only ever seen so much of a text. A tagger takes windows of that size. The others must answer
    // all of it.
    if (predictsTokens(objective))
        settings.maxLength = inputs.spec.longest;

    // An adapter's folder has the tokenizer and the chat template that it was trained with.
    const fs::path described = weights.empty() ? inputs.modelFolder : weights;
    DataRequest request{.files = m_files,
                        .settings = settings,
                        .modelFolder = described,
                        .spec = readModelSpec(described),
                        .forPrediction = true};
    request.classes = classesOfWeights(run, model.set.folder);
    if (objective == Objective::Tag && inputs.spec.family->causal) {
        const Origin origin(run, home);
        request.tagsSpaces = origin.recorded() && origin.fact(Origin::examplesHashKey).empty();
    }
    inputs.evalCache = prepareData(request, home.writableCache(), progress);
    m_rows = openWhole(inputs.evalCache);
    m_preparation = planRun(settings, inputs, devices, {}, options);
    m_preparation.job.adapterFolder = loading.adapterFolder;
    m_preparation.notices = devices.notices(deviceList(given.devices).empty() ? "auto" : given.devices);
    if (deviceList(given.devices).empty() && deviceKindOf(settings.devices) == DeviceKind::Cpu &&
        !devices.usableGpus().empty())
        m_preparation.notices.push_back(
            Message::tr("Runs are using all GPUs, so this runs on the CPU. To wait for one, "
                        "name it: --devices %1")
                .arg(devices.automaticGpus("auto", Precision::Automatic)[0]));
    if (!untrained && model.set.step >= 0 && model.set.step < run.lastStep && !run.settings.loadBestModelAtEnd)
        m_preparation.notices.push_back(
            Message::tr(
                "The run has reached step %1, but its newest saved weights are those of step %2, so they answer.")
                .arg(run.lastStep)
                .arg(model.set.step));

    if (predictsTokens(objective) && hasTokenizer(described))
        m_detokenizer.emplace(described / model_file::tokenizer);
}

std::optional<Predicted> WindowJoiner::add(const Predicted& window)
{
    if (m_rows[window.example].part == 0) {
        m_joined = window;
    } else {
        std::ranges::copy(window.labels, std::back_inserter(m_joined.labels));
        std::ranges::copy(window.probabilities, std::back_inserter(m_joined.probabilities));
        std::ranges::copy(window.logits, std::back_inserter(m_joined.logits));
    }
    return m_rows.endsRow(window.example) ? std::optional(m_joined) : std::nullopt;
}

Answer::FilledMasks PredictionJob::filledMasks(const Predicted& predicted) const
{
    Answer::FilledMasks masks{.tokens = {predicted.labels.begin(), predicted.labels.end()},
                              .probabilities = predicted.probabilities};
    if (m_detokenizer) {
        auto& texts = masks.texts.emplace();
        for (const std::int32_t token : masks.tokens)
            texts.push_back(m_detokenizer->decode(TokenIds{token}));
    }
    return masks;
}

Answer::Continuation PredictionJob::continuation(const Predicted& predicted) const
{
    Answer::Continuation result{.tokens = {predicted.labels.begin(), predicted.labels.end()}};
    result.stopped = std::ranges::count(m_rows.cache->facts().endTokens, result.tokens.back()) > 0;
    if (result.stopped)
        result.tokens.pop_back();
    result.loops = !result.stopped && endsInLoop(result.tokens);
    if (m_detokenizer)
        result.text = m_detokenizer->decode(result.tokens);
    return result;
}

Answer PredictionJob::answer(const Predicted& predicted) const
{
    const DataFacts& facts = m_rows.cache->facts();
    Answer answer{.line = m_rows[predicted.example].line,
                  .sheetRow = m_rows[predicted.example].sheetRow,
                  .file = m_files.size() > 1 ? m_files[facts.fileOf(predicted.example)].string() : "",
                  .logits = predicted.logits};
    const auto classAt = [&](size_t target) {
        return Answer::Class{facts.labelNames.at(static_cast<size_t>(predicted.labels.at(target))),
                             predicted.probabilities.at(target)};
    };
    switch (objectiveOf(m_preparation.job.settings)) {
    case Objective::Class: answer.prediction = classAt(0); break;
    case Objective::Classes: {
        auto& classes = answer.prediction.emplace<Answer::Classes>();
        for (size_t id = 0; id < facts.labelNames.size(); ++id) {
            classes.all.push_back({facts.labelNames[id], predicted.probabilities[id]});
            if (predicted.labels[id] > 0)
                classes.chosen.push_back(classes.all.back());
        }
        break;
    }
    case Objective::Value: answer.prediction = predicted.labels.at(0); break;
    case Objective::Tag: {
        auto& tags = answer.prediction.emplace<Answer::Tags>().tags;
        for (size_t target = 0; target < predicted.labels.size(); ++target)
            tags.push_back(classAt(target));
        break;
    }
    case Objective::MaskedToken: answer.prediction = filledMasks(predicted); break;
    case Objective::NextToken: answer.prediction = continuation(predicted); break;
    }
    return answer;
}

} // namespace truestep
