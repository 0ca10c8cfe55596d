#include "jobs/base_model.h"

#include "base/content_hash.h"
#include "runlog/run_log.h"
#include "spec/weights/model_weights.h"

namespace truestep {
namespace {

/// These are fixed, so that `model_hash` compares across releases.
constexpr std::array hashedDescription{model_file::config,           model_file::tokenizer,
                                       model_file::tokenizerConfig,  model_file::specialTokens,
                                       model_file::generationConfig, model_file::chatTemplate};

std::string hashOfModel(const fs::path& folder, std::span<const char* const> names, bool withWeights,
                        const Progress& progress)
{
    std::vector<fs::path> files;
    for (const char* name : names)
        files.push_back(folder / name);
    for (const std::string& name : withWeights ? weightFiles(folder) : std::vector<std::string>())
        files.push_back(folder / name);
    return hashOfFiles(files, progress);
}

/// Of all that an adapter takes from its base. It has a tokenizer of its own.
std::string hashOfWeights(const fs::path& folder, const Progress& progress)
{
    return hashOfModel(folder, std::array{model_file::config}, true, progress);
}

/// The `model_hash` of this folder. Another download may since have added a chat template to a Hub model's snapshot, so
/// the hash without it counts too, if that is the one that the run has noted.
std::string hashForRun(const Origin& origin, const fs::path& folder, const Progress& progress)
{
    const RunSettings settings = origin.settings();
    std::string hash = hashOfModel(folder, hashedDescription, !settings.fromScratch, progress);
    const std::string noted = origin.fact("model_hash");
    if (noted.empty() || noted == hash || settings.model.starts_with('/'))
        return hash;
    static_assert(hashedDescription.back() == model_file::chatTemplate);
    return hashOfModel(folder, std::span(hashedDescription).first(hashedDescription.size() - 1), !settings.fromScratch,
                       progress);
}

bool isBaseOf(const Origin& origin, const BaseModel& model, const Progress& progress)
{
    if (origin.fact("model_hash").empty() || origin.fact("model_stamp") == model.stamp)
        return true;
    if (const std::string hash = origin.fact("weights_hash"); !hash.empty())
        return hash == hashOfWeights(model.folder, progress);
    return origin.fact("model_hash") == hashForRun(origin, model.folder, progress);
}

/// Of the weight files alone, without those of an adapter beside them.
std::string hashOfBaseWeights(const fs::path& folder, const Progress& progress)
{
    std::vector<fs::path> files;
    for (const std::string& name :
         findWeightFiles(folder, [&](const std::string& each) { return fs::exists(folder / each); }))
        files.push_back(folder / name);
    return hashOfFiles(files, progress);
}

void requireRecordedBase(const std::string& adapter, const fs::path& folder, const Progress& progress)
{
    const fs::path record = folder / model_file::baseRecord;
    if (fs::exists(record) && readJsonFile(record).value("weights_hash", "") != hashOfBaseWeights(folder, progress))
        throw badInput(Message::tr("The adapter %1 was trained on other weights than its base model has now. Restore "
                                   "them, or remove %2 from the adapter to use it on these.")
                           .arg(adapter)
                           .arg(model_file::baseRecord),
                       "model");
}

} // namespace

void holdBaseModel(Origin& origin, const RunSettings& settings, const fs::path& folder, const Progress& progress)
{
    origin.note("model_folder", folder.string());
    origin.note("model_stamp", stampOfModel(folder));
    std::vector<fs::path> others = descriptionFiles(folder);
    for (const char* name : hashedDescription)
        std::erase(others, folder / name);
    const Message what = Message::tr("The model, %1,").arg(settings.model);
    origin.hold("model_hash", hashForRun(origin, folder, progress), what);
    origin.hold("model_extras_hash", hashOfFiles(others, progress), what);
    if (settings.loraRank > 0 && origin.fact("weights_hash").empty())
        origin.note("weights_hash", hashOfWeights(folder, progress));
}

void recordBaseOfAdapter(const fs::path& adapter, const fs::path& base, const Progress& progress)
{
    writeFile(adapter / model_file::baseRecord,
              jsonText({{"weights_hash", hashOfBaseWeights(base, progress)}}, 2) + "\n");
}

BaseModel baseModelOf(const RunRecord& run, const Home& home, const Progress& progress)
{
    const Origin origin(run, home);
    const RunSettings settings = origin.settings();
    const auto refuse = [&](const Message& message) {
        return badInput(message.arg(run.settings.name).arg(settings.model));
    };
    // The very folder if it is still there, since a Hub model may have moved on.
    fs::path folder = origin.modelFolder();
    if (folder.empty() && settings.model.starts_with('/') && !fs::exists(settings.model))
        throw refuse(Message::tr("The run \"%1\" needs the model that it started from, %2, which is gone. Put it back, "
                                 "or put a link to it there."));
    if (folder.empty())
        folder = obtainStartingModel(
            settings.model, settings.fromScratch ? ModelParts::ConfigAndTokenizer : ModelParts::All, home, progress);
    BaseModel model{folder, stampOfModel(folder)};
    if (!isBaseOf(origin, model, progress))
        throw refuse(Message::tr("The run \"%1\" needs the model that it started from, and %2 has changed since. "
                                 "Restore it, or train the run again."));
    return model;
}

fs::path obtainStartingModel(const std::string& model, ModelParts parts, const Home& home, const Progress& progress)
{
    fs::path base;
    std::error_code noPath;
    if (const RunId owner =
            fs::exists(fs::path(model) / model_file::adapterConfig, noPath) ? home.runHolding(model) : 0;
        owner > 0)
        base = baseModelOf(RunLog(home).run(owner), home, progress).folder;
    fs::path folder = obtainModel(model, parts, HubOptions::fromEnvironment(), progress, base);
    if (parts == ModelParts::All)
        requireRecordedBase(model, folder, progress);
    return folder;
}

} // namespace truestep
