#include "jobs/scoring.h"

#include "base/content_hash.h"
#include "data/cache_folder.h"
#include "data/scratch_folder.h"
#include "jobs/unlogged_job.h"
#include "text/data_files.h"

#include <nlohmann/json.hpp>

namespace truestep {
namespace {

constexpr const char* scoresFolderName = "scores";
constexpr const char* scoreFileName = "score.json";

std::string identityOf(const std::vector<fs::path>& files, const RunSettings& given, const Progress& progress)
{
    return hashOfBytes(jsonText({hashOfFiles(files, progress), given.sheet, given.header, given.encoding}));
}

/// 0 if the run's token cache is gone.
std::int64_t countTrainedOn(const RunRecord& run, const Dataset& rows, const Home& home, const Progress& progress)
{
    const fs::path jobFile = home.runFolder(run.id) / Job::fileName;
    const fs::path cache = fs::exists(jobFile) ? home.cache() / Job::load(jobFile).trainCache.filename() : fs::path();
    if (!isUsableCache(cache, progress))
        return 0;
    const Dataset trained =
        run.settings.evalFile.empty() ? openData(cache, {}, run.settings, progress).train : openWhole(cache);
    return std::ranges::count(findRepeats({trained, rows}, run.settings, progress).sharedInEval, true);
}

} // namespace

FileScore scoreFiles(const WeightsInUse& model, const std::string& files, const RunSettings& given, const RunLog& log,
                     const Progress& progress)
{
    const Home& home = log.home();
    const PlacedModel placed(model, false, given.devices, home, progress);
    DataRequest request = placed.requestFor(dataFiles(files), given);
    // The files need not name their columns as the run's did, unless the user says which to read.
    request.continuesRun = std::ranges::none_of(settingsSchema(), [&](const Setting& setting) {
        return setting.namesColumn() && !setting.text(given).empty();
    });
    const fs::path cache = prepareData(request, home.writableCache(), progress);

    const Dataset rows = openWhole(cache);
    Preparation preparation = placed.plan(cache, Evaluating());
    const ScratchFolder scratch(home.writableCache() / "scoring");
    preparation.job.outputFolder = scratch.path();
    std::ranges::copy(PlacedModel::checkColumns(request, rows.cache->facts()), std::back_inserter(preparation.notices));
    if (const std::int64_t seen = countTrainedOn(model.run, rows, home, progress); seen > 0)
        preparation.notices.push_back(
            Message::tr("Rows that the run also trained on, which flatters the score: %1.").arg(seen));
    FileScore score{.files = files,
                    .identity = identityOf(request.files, given, progress),
                    .skippedRows = rows.cache->facts().skippedRows,
                    .notices = preparation.notices};
    const auto receive = [&](const Event& event) {
        if (const auto* metric = std::get_if<MetricRecord>(&event))
            score.metrics[metric->name] = metric->value;
        if (const auto* pass = std::get_if<PassBegun>(&event); pass && progress.observer)
            progress.observer(
                {Message::tr("Scoring, micro-batch %1 of %2").arg(pass->microBatch).arg(pass->microBatches)});
    };
    runUnlogged(
        preparation, home, receive, [&] { return progress.stop.stop_requested(); },
        [&](const Message& note) { score.notices.push_back(note); });
    progress.throwIfCancelled();

    const fs::path owner =
        log.writable() ? home.runFolder(model.run.id) : home.writableCache() / std::to_string(model.run.id);
    const fs::path folder = owner / scoresFolderName / score.identity;
    fs::create_directories(folder);
    // First, so that no score is ever beside the predictions of other weights.
    fs::remove(folder / scoreFileName);
    score.predictions = folder / Job::predictionsFileName;
    writeFile(score.predictions, MappedFile(scratch.path() / Job::predictionsFileName).bytes());
    writeFile(folder / scoreFileName, jsonText({{"files", files},
                                                {"step", model.set.step},
                                                {"rewinds", model.run.rewinds},
                                                {"skipped_rows", score.skippedRows},
                                                {"metrics", score.metrics}},
                                               2));
    return score;
}

std::vector<FileScore> scoresOf(const RunRecord& run, const Home& home)
{
    std::vector<std::pair<fs::file_time_type, FileScore>> dated;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(home.runFolder(run.id) / scoresFolderName, absent)) {
        const fs::path& folder = entry.path();
        if (!fs::exists(folder / scoreFileName))
            continue;
        const Json stored = readJsonFile(folder / scoreFileName);
        if (stored.at("step") != run.modelStep || stored.at("rewinds") != run.rewinds)
            continue;
        FileScore score{.files = stored.at("files"),
                        .identity = folder.filename(),
                        .skippedRows = stored.at("skipped_rows"),
                        .predictions = folder / Job::predictionsFileName};
        for (const auto& [name, value] : stored.at("metrics").items())
            score.metrics[name] = value.is_number() ? value.get<double>() : std::nan("");
        dated.emplace_back(fs::last_write_time(folder / scoreFileName), score);
    }
    std::ranges::sort(dated, std::greater(), [](const auto& each) { return each.first; });
    std::vector<FileScore> scores(dated.size());
    std::ranges::transform(dated, scores.begin(), [](const auto& each) { return each.second; });
    return scores;
}

} // namespace truestep
