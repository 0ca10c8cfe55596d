#include "exports/model_export.h"

#include "data/scratch_folder.h"
#include "jobs/base_model.h"
#include "jobs/prediction.h"
#include "jobs/unlogged_job.h"

#include <QRegularExpression>

namespace truestep {
namespace {

/// Runs jobs on the CPU, on a few made-up tokens.
class ModelCheck {
public:
    ModelCheck(const RunRecord& run, const fs::path& weights, const Home& home, const Progress& progress)
        : m_run(run), m_home(home), m_progress(progress), m_folder(home.writableCache() / "check"),
          m_cache(m_folder.path() / "check.tokens")
    {
        const Objective objective = objectiveOf(run.settings);
        const TokenIds tokens{3, 4, 5, 6, 7, 8, 9, 10};
        const TokenIds labels =
            predictsTokens(objective) ? tokens : TokenIds(objective == Objective::Tag ? tokens.size() : 1);
        TokenCacheWriter writer(m_cache);
        writer.add({.tokens = tokens, .labels = labels});
        writer.commit({.labelNames = classesOfWeights(run, weights)});
    }

    std::vector<double> logitsOf(const fs::path& weights) const
    {
        Job job = jobFor(weights);
        job.work = Prediction{.maxNewTokens = 1, .withLogits = true};
        std::vector<double> logits;
        run(job, [&](const Event& event) {
            for (const std::vector<double>& row : std::get<Predicted>(event).logits)
                logits.insert(logits.end(), row.begin(), row.end());
        });
        return logits;
    }

    void merge(const fs::path& adapter, const fs::path& folder) const
    {
        Job job = jobFor(adapter);
        job.work = Merging();
        job.outputFolder = folder;
        run(job, [](const Event&) {});
        // The rest is what the base has. The adapter's own files describe the model as it was trained.
        for (const fs::path& path : std::vector<fs::path>(fs::directory_iterator(folder), {})) {
            if (path.filename() != model_file::weights)
                fs::remove_all(path);
        }
        writeFile(folder / model_file::config, MappedFile(modelConfigFile(adapter)).bytes());
    }

private:
    Job jobFor(const fs::path& weights) const
    {
        Job job = jobOnWeights(m_run, weights, m_home, m_progress);
        job.settings.devices = "cpu";
        job.settings.precision = job.settings.precision == Precision::Fp64 ? Precision::Fp64 : Precision::Fp32;
        job.evalCache = m_cache;
        job.tokenBudget = 64;
        return job;
    }

    void run(const Job& job, const std::function<void(const Event&)>& received) const
    {
        runUnlogged({job}, m_home, received, [&] { return m_progress.stop.stop_requested(); });
        m_progress.throwIfCancelled();
    }

    const RunRecord& m_run;
    const Home& m_home;
    const Progress& m_progress;
    ScratchFolder m_folder;
    fs::path m_cache;
};

void copyModelFiles(const fs::path& from, const fs::path& to, bool withWeights)
{
    for (const std::string& name : withWeights ? savedModelFilesIn(from) : companionsIn(from)) {
        fs::create_directories((to / name).parent_path());
        writeFile(to / name, MappedFile(from / name).bytes());
    }
}

/// The Hub's id, or else a path that tells nothing of this machine. With "./" it cannot be taken for an id.
std::string shareableNameOf(const std::string& model)
{
    static const QRegularExpression snapshot(R"(/models--([^/]+)/snapshots/[0-9a-f]+/?\z)");
    if (!model.starts_with('/'))
        return model;
    if (const auto match = snapshot.match(QString::fromStdString(model)); match.hasMatch())
        return match.captured(1).replace("--", "/").toStdString();
    return "./" + (fs::path(model) / "").parent_path().filename().string();
}

double largestDifference(const std::vector<double>& expected, const std::vector<double>& actual)
{
    double difference = expected.size() == actual.size() && !expected.empty() ? 0 : HUGE_VAL;
    double size = 1;
    for (size_t index = 0; index < std::min(expected.size(), actual.size()); ++index) {
        const double gap = std::abs(expected[index] - actual[index]);
        difference = std::isnan(gap) ? HUGE_VAL : std::max(difference, gap);
        size = std::max(size, std::abs(expected[index]));
    }
    if (difference > 1e-3 * size)
        throw failure(
            Message::tr("The exported model's logits differ from the run's by %1, so it was not kept. Check the disk.")
                .arg(difference));
    return difference;
}

} // namespace

ExportedModel exportModel(const RunLog& log, RunId id, const ModelExport& options, const fs::path& folder,
                          const std::function<std::string(std::int64_t)>& cardOf, const Progress& progress)
{
    if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder)))
        throw badInput(Message::tr("%1 exists. Choose a new or empty folder for the model.").arg(folder.string()));
    requireOutsideWeights(folder, log.home());
    const WeightsInUse weights = useWeights(log, id, options.best ? WhichWeights::Best : WhichWeights::Last, progress);
    const RunRecord& run = weights.run;
    if (options.adapter && run.settings.loraRank == 0)
        throw badInput(Message::tr("The run \"%1\" trained all weights, so it has no adapter.").arg(run.settings.name));
    fs::path source = weights.set.folder;
    if (options.adapter && fs::exists(source / model_file::adapterFolder))
        source /= model_file::adapterFolder;
    if (options.adapter &&
        fs::exists(jobOnWeights(run, source, log.home(), progress).modelFolder / model_file::mergedAdapterConfig))
        throw badInput(
            Message::tr("The run \"%1\" started from an adapter, so its own fits no model that PEFT can load. "
                        "Export it merged.")
                .arg(run.settings.name));

    const fs::path target = fs::weakly_canonical(fs::absolute(folder) / "").parent_path();
    if (std::error_code problem; !fs::create_directories(target.parent_path(), problem) && problem)
        throw writeFailure(target);
    const ScratchFolder staging(target.string() + ".part");
    const fs::path staged = staging.path() / "model";
    fs::create_directory(staged);

    const ModelCheck check(run, source, log.home(), progress);
    const bool merges = !options.adapter && fs::exists(source / model_file::adapterConfig);
    progress.report({Message::tr("Writing the model")});
    if (merges)
        check.merge(source, staged);
    copyModelFiles(source, staged, !merges);
    ExportedModel exported{weights.set.step};
    if (options.adapter) {
        Json config = readJsonFile(staged / model_file::adapterConfig);
        const std::string base = shareableNameOf(run.settings.model);
        config["base_model_name_or_path"] = base;
        exported.baseFolder = base.starts_with("./") ? base : "";
        writeFile(staged / model_file::adapterConfig, jsonText(config, 2) + "\n");
        recordBaseOfAdapter(staged, baseModelOf(run, log.home(), progress).folder, progress);
    }
    writeFile(staged / "README.md", cardOf(exported.step));
    progress.report({Message::tr("Loading it again, to compare its logits")});
    exported.largestDifference = largestDifference(check.logitsOf(source), check.logitsOf(staged));
    fs::rename(staged, target);
    return exported;
}

} // namespace truestep
