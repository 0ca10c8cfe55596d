#include "study/run_examples.h"

#include "base/random.h"
#include "contract/example_losses.h"
#include "data/cache_folder.h"
#include "runlog/origin.h"
#include "study/score_sheet.h"
#include "study/source_rows.h"

namespace truestep {
namespace {

ScoredExample scoredRow(const Json& row, Objective objective, const std::map<std::string, std::int32_t>& classes)
{
    const auto numberIn = [](const Json& value) { return value.is_number() ? value.get<double>() : std::nan(""); };
    ScoredExample scored{.loss = numberIn(row["loss"]),
                         .targets = row["targets"],
                         .hits = hitsIn(row, objective),
                         .value = numberIn(row["prediction"])};
    if (!classes.empty()) {
        for (const Json& name : row["label"])
            scored.labels.push_back(classes.at(name));
        for (const Json& name : row["prediction"])
            scored.predictions.push_back(classes.at(name));
    }
    return scored;
}

void addTexts(ScoredExamples& scored, const RunRecord& run, const Home& home, const Progress& progress)
{
    std::vector<std::int64_t> numbers(scored.rows.size());
    std::ranges::transform(scored.rows, numbers.begin(), &ScoredExample::number);
    std::vector<std::string> texts = ownTexts(run, *scored.examples, numbers, home, progress);
    for (size_t i = 0; i < texts.size(); ++i)
        scored.rows[i].text = std::move(texts[i]);
}

} // namespace

Confusions confusionsOf(const ScoredExamples& evaluated, Objective objective)
{
    Confusions confusions;
    if (objective != Objective::Class && objective != Objective::Tag)
        return confusions;
    for (const ScoredExample& row : evaluated.rows) {
        for (size_t target = 0; target < row.labels.size(); ++target)
            ++confusions.counts[{row.labels[target], row.predictions.at(target)}];
    }
    // Each class starts as a chain of its own. The most confused pairs join theirs first.
    std::vector<std::pair<Confusions::Cell, std::int64_t>> pairs(confusions.counts.begin(), confusions.counts.end());
    std::ranges::sort(pairs, {}, [](const auto& pair) { return std::pair(-pair.second, pair.first); });
    const std::int64_t classes = std::ssize(evaluated.examples->classes());
    std::vector<std::int32_t> chainOf = countUpTo<std::int32_t>(classes);
    std::vector<std::vector<std::int32_t>> chains(classes);
    std::vector<std::int64_t> errors(classes);
    for (const std::int32_t id : chainOf)
        chains[id] = {id};
    for (const auto& [cell, count] : pairs) {
        const std::int32_t kept = chainOf[cell.first];
        errors[kept] += cell.first != cell.second ? count : 0;
        // Longer ones would no longer show as blocks.
        if (const std::int32_t joined = chainOf[cell.second];
            joined != kept && chains[kept].size() + chains[joined].size() <= 8) {
            for (const std::int32_t id : std::exchange(chains[joined], {}))
                chainOf[chains[kept].emplace_back(id)] = kept;
            errors[kept] += errors[joined];
        }
    }
    std::vector<std::int32_t> ranked = countUpTo<std::int32_t>(classes);
    std::ranges::sort(ranked, {}, [&](std::int32_t chain) { return std::pair(-errors[chain], chain); });
    for (const std::int32_t chain : ranked)
        std::ranges::copy(chains[chain], std::back_inserter(confusions.order));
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
    addTexts(scored, run, home, progress);
    return scored;
}

fs::path predictionsOf(const RunRecord& run, bool best, const Home& home)
{
    fs::path file = home.runFolder(run.id) / (best ? Job::bestPredictionsFileName : Job::predictionsFileName);
    if (!fs::exists(file))
        throw badInput(Message::tr("The run \"%1\" has no evaluated examples yet.").arg(run.settings.name));
    return file;
}

bool modelIsOfBestEvaluation(const RunRecord& run)
{
    return !run.active() && run.modelStep > 0 && run.modelStep != run.lastStep &&
           static_cast<double>(run.modelStep) == run.latest(bestStepMetric);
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
    readPredictions(predictionsOf(run, best, home), add, progress);
    addTexts(scored, run, home, progress);
    std::ranges::sort(scored.rows, {}, [](const ScoredExample& row) {
        return std::pair(std::isnan(row.loss) ? -HUGE_VAL : -row.loss, row.number);
    });
    return scored;
}

} // namespace truestep
