#include "supervisor/prediction.h"

#include "data/data_files.h"
#include "data/prepare.h"
#include "supervisor/unlogged_job.h"
#include "supervisor/workers.h"

namespace truestep {

namespace {

std::string freeDevice(const Hardware& hardware)
{
    for (size_t index = 0; index < hardware.gpus.size(); ++index) {
        if (lockGpus({hardware.gpus[index].uuid}))
            return "cuda:" + std::to_string(index);
    }
    return "cpu";
}

/// The very folder that the adapter was trained on if it is still there, since a Hub model may change.
fs::path baseModelOf(const RunRecord& run, const Home& home, const Progress& progress)
{
    const fs::path job = home.runFolder(run.id) / Job::fileName;
    if (fs::path folder = fs::exists(job) ? Job::load(job).modelFolder : ""; fs::exists(folder))
        return folder;
    return obtainModel(run.settings.model, ModelParts::All, HubOptions::fromEnvironment(), progress);
}

} // namespace

PredictionJob::PredictionJob(const RunRecord& run, const std::string& files, const Prediction& options,
                             const RunSettings& given, const Home& home, const Progress& progress)
    : m_files(dataFiles(files))
{
    const std::string& devices = given.devices;
    if (run.modelDir.empty() || !fs::exists(run.modelDir))
        throw badInput(Message::tr("The run \"%1\" has no saved model. Choose one that has finished or was stopped.")
                           .arg(run.settings.name));
    if (deviceList(devices).size() > 1)
        throw badInput(Message::tr("devices is \"%1\". Predictions run on one device.").arg(devices));
    const bool adapter = fs::exists(fs::path(run.modelDir) / model_file::adapterConfig);
    RunInputs inputs{.modelFolder = adapter ? baseModelOf(run, home, progress) : fs::path(run.modelDir)};
    inputs.spec = readModelSpec(inputs.modelFolder);

    RunSettings settings = run.settings;
    const Objective objective = objectiveOf(settings);
    settings.fromScratch = settings.skipBadRows = false;
    settings.encoding = given.encoding;
    settings.header = given.header;
    settings.loraRank = adapter ? settings.loraRank : 0;
    settings.precision = settings.precision == "fp64" ? "fp64" : "auto";
    settings.devices = deviceList(devices).empty() ? freeDevice(probeHardware()) : devices;
    // A classifier has only ever seen so much of a text. The others must answer all of it.
    if (!labelsWholeTexts(objective))
        settings.maxLength = inputs.spec.longest();

    DataRequest request{.files = m_files,
                        .settings = settings,
                        .modelFolder = inputs.modelFolder,
                        .spec = inputs.spec,
                        .forPrediction = true};
    if (hasClasses(objective))
        request.classes = labelNamesIn(
            readJsonFile(fs::path(run.modelDir) / (adapter ? model_file::adaptedConfig : model_file::config)));
    inputs.evalCache = prepareData(request, home.tokenCaches(), progress);
    m_rows = openWhole(inputs.evalCache);
    m_preparation = planRun(settings, inputs, probeHardware(), {}, options);
    m_preparation.job.adapterFolder = adapter ? run.modelDir : "";

    if (predictsTokens(objective) && fs::exists(inputs.modelFolder / model_file::tokenizer))
        m_detokenizer.emplace(inputs.modelFolder / model_file::tokenizer);
}

Json PredictionJob::answer(const Predicted& predicted) const
{
    const Objective objective = objectiveOf(m_preparation.job.settings);
    const DataFacts& facts = m_rows.cache->facts();
    Json row{{"line", m_rows[predicted.example].line},
             {"prediction", labelsAsJson(objective, facts.labelNames, predicted.labels)}};
    if (m_files.size() > 1)
        row["file"] = m_files[facts.fileOf(predicted.example)].string();
    if (objective == Objective::NextToken) {
        TokenIds ids = row["prediction"];
        const bool stopped = std::ranges::count(facts.endTokens, ids.back()) > 0;
        ids.resize(ids.size() - (stopped ? 1 : 0));
        row["prediction"] = m_detokenizer ? Json(m_detokenizer->decode(ids)) : Json(ids);
        row["stopped"] = stopped;
    } else if (objective == Objective::MaskedToken && m_detokenizer) {
        for (Json& token : row["prediction"])
            token = m_detokenizer->decode(TokenIds{token.get<std::int32_t>()});
    }
    if (objective == Objective::Classes) {
        for (size_t id = 0; id < facts.labelNames.size(); ++id)
            row["probability"][facts.labelNames[id]] = predicted.probabilities[id];
    } else if (!predicted.probabilities.empty()) {
        row["probability"] =
            objective == Objective::Class ? Json(predicted.probabilities[0]) : Json(predicted.probabilities);
    }
    if (!predicted.logits.empty())
        row["logits"] = predicted.logits;
    return row;
}

} // namespace truestep
