#include "supervisor/model_export.h"

#include "core/checkpoint.h"
#include "core/metric_catalog.h"
#include "supervisor/prediction.h"
#include "supervisor/unlogged_job.h"

#include <QTemporaryDir>

namespace truestep {
namespace {

/// By step.
std::map<std::int64_t, fs::path> keptWeights(const RunRecord& run, const Home& home)
{
    std::map<std::int64_t, fs::path> kept;
    const fs::path folder = home.runFolder(run.id);
    for (const Checkpoint& checkpoint : Checkpoint::allOf(folder))
        kept[checkpoint.step] = checkpoint.folder;
    const bool holdsBest = run.settings.loadBestModelAtEnd && run.latest(bestStepMetric) > 0;
    if (holdsBest && !run.modelDir.empty())
        kept[std::llround(run.latest(bestStepMetric))] = run.modelDir;
    // After a failure or a kill, these may be older than the log's last step.
    const bool saved =
        run.state == run_state::finished || run.state == run_state::paused || run.state == run_state::stopped;
    if (const fs::path last = holdsBest ? folder / Job::lastModelFolderName : fs::path(run.modelDir);
        saved && fs::exists(last))
        kept[run.lastStep] = last;
    if (kept.empty())
        throw noSavedModel(run);
    return kept;
}

std::int64_t bestKeptStep(const RunLog& log, const RunRecord& run, const std::map<std::int64_t, fs::path>& kept)
{
    const MetricInfo& deciding = metricForBestModel(run.settings);
    const double sign = deciding.scale == MetricInfo::Scale::LowerIsBetter ? -1 : 1;
    std::optional<MetricRecord> best;
    for (const MetricRecord& metric : log.history().metrics(run.id)) {
        if (metric.name == deciding.logName() && kept.contains(metric.step) && std::isfinite(metric.value) &&
            (!best || sign * metric.value > sign * best->value))
            best = metric;
    }
    if (!best)
        throw badInput(Message::tr("None of the weights that \"%1\" has kept was evaluated. Export its last model.")
                           .arg(run.settings.name));
    return best->step;
}

/// Runs jobs on the CPU, on a few made-up tokens.
class ModelCheck {
public:
    ModelCheck(const RunRecord& run, const fs::path& weights, const Home& home, const Progress& progress)
        : m_run(run), m_home(home), m_progress(progress), m_cache(m_folder.filePath("check.tokens").toStdString())
    {
        const Objective objective = objectiveOf(run.settings);
        const TokenIds tokens{3, 4, 5, 6, 7, 8, 9, 10};
        const TokenIds labels =
            predictsTokens(objective) ? tokens : TokenIds(objective == Objective::Tag ? tokens.size() : 1);
        TokenCacheWriter writer(m_cache);
        writer.add({.tokens = tokens, .labels = labels});
        writer.commit({.labelNames = classesOfWeights(run, weights)});
        fs::create_directories(home.tokenCaches());
    }

    std::vector<double> logitsOf(const fs::path& weights) const
    {
        Job job = jobFor(weights);
        job.prediction = Prediction{.maxNewTokens = 1, .withLogits = true};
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
        job.merges = true;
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
        job.settings.precision = job.settings.precision == "fp64" ? "fp64" : "fp32";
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
    QTemporaryDir m_folder;
    fs::path m_cache;
};

void copyModelFiles(const fs::path& from, const fs::path& to, bool withWeights)
{
    std::vector<std::string> names = companionsIn(from);
    if (withWeights)
        names.insert(names.end(), {model_file::config, model_file::weights, model_file::adapterConfig,
                                   model_file::adapterWeights, model_file::adaptedConfig});
    for (const std::string& name : names) {
        if (!fs::exists(from / name))
            continue;
        fs::create_directories((to / name).parent_path());
        writeFile(to / name, MappedFile(from / name).bytes());
    }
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

ExportedModel exportModel(const RunLog& log, const RunRecord& run, const ModelExport& options, const fs::path& folder,
                          const std::function<std::string(std::int64_t)>& cardOf, const Progress& progress)
{
    if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder)))
        throw badInput(Message::tr("%1 exists. Choose a new or empty folder for the model.").arg(folder.string()));
    if (options.adapter && run.settings.loraRank == 0)
        throw badInput(Message::tr("The run \"%1\" trained all weights, so it has no adapter.").arg(run.settings.name));
    const auto kept = keptWeights(run, log.home());
    const std::int64_t step = options.best ? bestKeptStep(log, run, kept) : kept.rbegin()->first;
    fs::path source = kept.at(step);
    if (const auto damage =
            fs::exists(source / Checkpoint::manifestName) ? Checkpoint{source, step}.damage(progress) : std::nullopt)
        throw failure(Message::tr("The checkpoint of step %1 is damaged in %2.").arg(step).arg(*damage));
    if (fs::exists(source / "adapter"))
        source /= "adapter";

    if (options.adapter &&
        fs::exists(jobOnWeights(run, source, log.home(), progress).modelFolder / model_file::mergedAdapterConfig))
        throw badInput(
            Message::tr("The run \"%1\" started from an adapter, so its own fits no model that PEFT can load. "
                        "Export it merged.")
                .arg(run.settings.name));

    const fs::path target = fs::weakly_canonical(fs::absolute(folder) / "").parent_path();
    const QTemporaryDir staging(QString::fromStdString(target.string() + ".part-XXXXXX"));
    if (!staging.isValid())
        throw writeFailure(target);
    const fs::path staged = staging.filePath("model").toStdString();
    fs::create_directory(staged);

    const ModelCheck check(run, source, log.home(), progress);
    const bool merges = run.settings.loraRank > 0 && !options.adapter;
    progress.report({Message::tr("Writing the model")});
    if (merges)
        check.merge(source, staged);
    copyModelFiles(source, staged, !merges);
    writeFile(staged / "README.md", cardOf(step));
    progress.report({Message::tr("Loading it again, to compare its logits")});
    const ExportedModel exported{step, largestDifference(check.logitsOf(source), check.logitsOf(staged))};
    fs::rename(staged, target);
    return exported;
}

} // namespace truestep
