#include "study/suspects.h"

#include "jobs/placed_model.h"
#include "jobs/unlogged_job.h"
#include "study/run_examples.h"
#include "study/source_rows.h"

namespace truestep {
namespace {

struct Doubt {
    Predicted checked;
    double weight = 0;
};

/// For a class, the log of the odds of the suggestion against the label. For a number, the error.
double weightOfDoubt(const Predicted& checked, const Example& example, Objective objective)
{
    if (objective == Objective::Value)
        return std::abs(checked.labels[0] - example.value);
    return std::log(checked.probabilities[0] / std::max(checked.rival.second, 1e-30));
}

/// As `Examples` numbers it. Negative for one that `drop_duplicates` left out.
std::int64_t numberOfCacheRow(const Examples& examples, std::int64_t row)
{
    const DataSplit& data = examples.data();
    for (const Dataset* side : {&data.train, &data.eval}) {
        const auto found = std::ranges::lower_bound(side->rows, row);
        if (side->cache == data.train.cache && found != side->rows.end() && *found == row)
            return (found - side->rows.begin()) + (side == &data.eval ? data.train.size() : 0);
    }
    return -1;
}

} // namespace

bool canFindSuspects(const RunSettings& settings)
{
    return objectiveOf(settings) == Objective::Class || objectiveOf(settings) == Objective::Value;
}

Suspects findSuspects(const RunLog& log, RunId id, std::int64_t most, const std::string& device,
                      const Progress& progress)
{
    const Home& home = log.home();
    const WeightsInUse model = useWeights(log, id, WhichWeights::Model, progress);
    const RunRecord& run = model.run;
    if (!canFindSuspects(run.settings))
        throw badInput(Message::tr("Labels can be checked only where each text has one class or one number."));
    const Objective objective = objectiveOf(run.settings);
    const auto examples = examplesOfRun(run, home, progress);
    const TokenCache& cache = *examples->data().train.cache;

    // The trained model has learnt the wrong labels too. It serves only where the one before it knew nothing.
    const PlacedModel placed(model, !run.settings.fromScratch, device, home, progress);
    Suspects found{.classes = examples->classes()};
    std::vector<Doubt> doubts;
    double squaredErrors = 0;
    const auto receive = [&](const Event& event) {
        const auto& checked = std::get<Predicted>(event);
        const double weight = weightOfDoubt(checked, cache[checked.example], objective);
        squaredErrors += weight * weight;
        ++found.checked;
        if (weight > 0 && numberOfCacheRow(*examples, checked.example) >= 0)
            doubts.push_back({checked, weight});
    };
    progress.report({Message::tr("Checking the labels")});
    runUnlogged(placed.plan(examples->inputs().trainCache, CrossChecking()), home, receive,
                [&] { return progress.stop.stop_requested(); });
    progress.throwIfCancelled();

    // Every number is somewhat off, so only twice the usual error counts.
    const double least =
        objective == Objective::Value ? 2 * std::sqrt(squaredErrors / static_cast<double>(found.checked)) : 0;
    std::erase_if(doubts, [&](const Doubt& doubt) { return doubt.weight <= least; });
    std::ranges::sort(doubts, {}, [](const Doubt& doubt) { return std::pair(-doubt.weight, doubt.checked.example); });
    found.count = std::ssize(doubts);
    doubts.resize(std::min(std::ssize(doubts), most));

    std::vector<std::int64_t> numbers;
    for (const auto& [checked, weight] : doubts) {
        const auto [side, index] = examples->locate(numbers.emplace_back(numberOfCacheRow(*examples, checked.example)));
        const bool number = objective == Objective::Value;
        found.rows.push_back({.place = examples->place(side, index),
                              .cacheRow = checked.example,
                              .label = number ? Json(side[index].value) : Json(found.classes.at(checked.rival.first)),
                              .suggested = labelsAsJson(objective, found.classes, checked.labels),
                              .probability = number ? std::nan("") : checked.probabilities[0],
                              .labelProbability = number ? std::nan("") : checked.rival.second});
    }
    const std::vector<std::string> texts = ownTexts(run, *examples, numbers, home, progress);
    for (size_t i = 0; i < texts.size(); ++i)
        found.rows[i].text = texts[i];
    return found;
}

} // namespace truestep
