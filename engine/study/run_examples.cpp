#include "study/run_examples.h"

#include "contract/example_losses.h"
#include "data/cache_folder.h"
#include "runlog/origin.h"

namespace truestep {

ScoredExample scoredRow(const Json& row, Objective objective, const std::map<std::string, std::int32_t>& classes)
{
    const auto numberIn = [](const Json& value) { return value.is_number() ? value.get<double>() : std::nan(""); };
    const Json& label = row["label"];
    const Json& prediction = row["prediction"];
    ScoredExample scored{.loss = numberIn(row["loss"]), .targets = row["targets"], .value = numberIn(prediction)};
    if (labelsWholeTexts(objective)) {
        scored.hits = label == prediction ? 1 : 0;
    } else {
        for (size_t target = 0; target < label.size(); ++target)
            scored.hits += label[target] == prediction[target] ? 1 : 0;
    }
    if (!classes.empty()) {
        for (const Json& name : label)
            scored.labels.push_back(classes.at(name));
        for (const Json& name : prediction)
            scored.predictions.push_back(classes.at(name));
    }
    return scored;
}

Confusions confusionsOf(const ScoredExamples& evaluated, Objective objective)
{
    Confusions confusions;
    if (objective != Objective::Class && objective != Objective::Tag)
        return confusions;
    std::vector<std::int64_t> errors(evaluated.examples->classes().size());
    for (const ScoredExample& row : evaluated.rows) {
        for (size_t target = 0; target < row.labels.size(); ++target) {
            ++confusions.counts[{row.labels[target], row.predictions.at(target)}];
            for (const std::int32_t side : {row.labels[target], row.predictions[target]})
                errors[side] += row.labels[target] != row.predictions[target] ? 1 : 0;
        }
    }
    confusions.order = countUpTo<std::int32_t>(std::ssize(errors));
    std::ranges::sort(confusions.order, {}, [&](std::int32_t id) { return std::pair(-errors[id], id); });
    return confusions;
}

std::shared_ptr<const Examples> examplesOfRun(const RunRecord& run, const Home& home, const Progress& progress)
{
    const fs::path jobFile = home.runFolder(run.id) / Job::fileName;
    if (!fs::exists(jobFile))
        throw badInput(Message::tr("Examples are there only for runs that Truestep has trained."));
    const Job job = Job::load(jobFile);
    const Origin origin(run, home);
    RunSettings settings = origin.settings();
    if (!origin.modelFolder().empty())
        settings.model = origin.modelFolder();
    // Its own model has the tokenizer that it used, whatever has become of its base.
    const fs::path described = fs::exists(run.modelDir) && !run.active() ? run.modelDir : settings.model;

    const auto inHome = [&](const fs::path& cache) { return cache.empty() ? cache : home.cache() / cache.filename(); };
    RunInputs inputs{
        .modelFolder = described, .trainCache = inHome(job.trainCache), .evalCache = inHome(job.evalCache)};
    if (fs::exists(inputs.modelFolder) && isUsableCache(inputs.trainCache, progress) &&
        (job.evalCache.empty() || isUsableCache(inputs.evalCache, progress))) {
        // The files themselves may have changed or gone.
        const auto files = [&](const char* key, const fs::path& cache) {
            const size_t count = cache.empty() ? 0 : TokenCache(cache).facts().fileStarts.size() + 1;
            std::vector<fs::path> named = count > 1 ? filesNamedBy(settings, key) : std::vector<fs::path>();
            named.resize(count, findSetting(key).text(settings));
            return named;
        };
        inputs.spec = readModelSpec(inputs.modelFolder);
        inputs.trainFiles = files("train_file", inputs.trainCache);
        inputs.evalFiles = files("eval_file", inputs.evalCache);
        inputs.data = TokenCache(inputs.trainCache).facts();
    } else {
        inputs = gatherInputs(settings, home, ModelParts::ConfigAndTokenizer, progress);
        if (inputs.trainCache.filename() != job.trainCache.filename() ||
            inputs.evalCache.filename() != job.evalCache.filename())
            throw badInput(
                Message::tr("The run's data has changed since it trained, so its examples cannot be shown."));
    }
    auto examples = std::make_shared<Examples>(settings, inputs, progress);
    examples->view(0); // Loads the tokenizer.
    return examples;
}

ScoredExamples examplesOfStep(const RunRecord& run, std::int64_t step, const Home& home, const Progress& progress)
{
    ScoredExamples scored{examplesOfRun(run, home, progress)};
    const Plan plan(run.settings, scored.examples->data().train.size());
    scored.epoch = plan.epochOf(step);
    for (const auto& [number, loss] : ExampleLosses(home.runFolder(run.id), plan.examplesIn(1)).read(step)) {
        if (number <= scored.examples->data().train.size())
            scored.rows.push_back({number - 1, std::isnan(loss) ? HUGE_VAL : loss});
    }
    for (const std::int64_t index : scored.rows.empty() ? plan.examplesOf(step) : ExampleList())
        scored.rows.push_back({index, std::nan("")});
    return scored;
}

void readPredictions(const RunRecord& run, bool best, const Home& home, const std::function<void(const Json&)>& visit,
                     const Progress& progress)
{
    std::ifstream file(home.runFolder(run.id) / (best ? Job::bestPredictionsFileName : Job::predictionsFileName));
    if (!file)
        throw badInput(Message::tr("The run \"%1\" has no evaluated examples yet.").arg(run.settings.name));
    for (std::string line; std::getline(file, line); progress.throwIfCancelled())
        visit(Json::parse(line));
}

ScoredExamples evaluatedExamples(const RunRecord& run, bool best, const Home& home, const Progress& progress)
{
    ScoredExamples scored{examplesOfRun(run, home, progress)};
    std::map<std::string, std::int32_t> classes;
    for (const std::string& name : scored.examples->classes())
        classes.emplace(name, classes.size());
    std::int64_t number = scored.examples->data().train.size();
    const auto add = [&](const Json& row) {
        if (row.contains("prediction") && number < scored.examples->size())
            scored.rows.emplace_back(scoredRow(row, objectiveOf(run.settings), classes)).number = number;
        ++number;
    };
    readPredictions(run, best, home, add, progress);
    std::ranges::sort(scored.rows, {}, [](const ScoredExample& row) {
        return std::pair(std::isnan(row.loss) ? -HUGE_VAL : -row.loss, row.number);
    });
    return scored;
}

} // namespace truestep
