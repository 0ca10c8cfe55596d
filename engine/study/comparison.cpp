#include "study/comparison.h"

#include "base/random.h"
#include "runlog/origin.h"
#include "study/run_examples.h"

namespace truestep {
namespace {

struct EvaluatedRow {
    size_t labelHash;
    double targets;
    double loss;
    double hits;
};

std::vector<EvaluatedRow> evaluatedRows(const RunRecord& run, const Home& home, const Progress& progress)
{
    std::vector<EvaluatedRow> rows;
    const auto add = [&](const Json& row) {
        if (!row.contains("prediction"))
            return;
        const ScoredExample scored = scoredRow(row, objectiveOf(run.settings));
        const auto targets = static_cast<double>(scored.targets);
        rows.push_back({std::hash<std::string>()(jsonText({row["line"], row["label"]})), targets, targets * scored.loss,
                        static_cast<double>(scored.hits)});
    };
    readPredictions(run, false, home, add, progress);
    return rows;
}

} // namespace

PairedDifference pairedBootstrap(const std::vector<PairedRow>& rows, const Progress& progress)
{
    const auto meansOf = [&](const auto& pick) {
        PairedRow sums{};
        for (std::int64_t index = 0; index < std::ssize(rows); ++index) {
            const PairedRow& row = rows[pick(index)];
            sums = {sums.first + row.first, sums.second + row.second, sums.weight + row.weight};
        }
        return std::pair(sums.first / sums.weight, sums.second / sums.weight);
    };
    const auto [first, second] = meansOf([](std::int64_t index) { return index; });
    if (!std::isfinite(second - first))
        return {.first = first, .second = second, .low = std::nan(""), .high = std::nan("")};

    const std::int64_t draws = std::clamp<std::int64_t>(100'000'000 / std::ssize(rows), 400, 2000);
    std::vector<double> differences;
    for (std::int64_t draw = 0; draw < draws; ++draw, progress.throwIfCancelled()) {
        const auto means =
            meansOf([&, key = RandomKey(draw)](std::int64_t index) { return key.with(index).bits() % rows.size(); });
        differences.push_back(means.second - means.first);
    }
    std::ranges::sort(differences);
    return {
        .first = first, .second = second, .low = differences[draws / 40], .high = differences[draws - 1 - draws / 40]};
}

std::string evaluationIdentity(const RunRecord& run, const Home& home)
{
    const Origin origin(run, home);
    if (!origin.recorded() || run.facts.evalExamples == 0)
        return {};
    const RunSettings& settings = run.settings;
    return jsonText({origin.fact(settings.evalFile.empty() ? "train_hash" : "eval_hash"), run.facts.evalExamples,
                     nameOf(settings.task), settings.textColumn, settings.labelColumn, settings.completionColumn});
}

std::vector<PairedDifference> compareEvaluations(const RunRecord& first, const RunRecord& second, const Home& home,
                                                 const Progress& progress)
{
    const auto firsts = evaluatedRows(first, home, progress);
    const auto seconds = evaluatedRows(second, home, progress);
    if (firsts.empty() || evaluationIdentity(first, home) != evaluationIdentity(second, home) ||
        !std::ranges::equal(firsts, seconds, {}, &EvaluatedRow::labelHash, &EvaluatedRow::labelHash))
        throw badInput(
            Message::tr("The two runs were not evaluated on the same targets, so they cannot be compared row by row."));

    std::vector<PairedDifference> differences;
    for (const auto& [metric, sum] : {std::pair{"loss", &EvaluatedRow::loss}, {"accuracy", &EvaluatedRow::hits}}) {
        if (sum == &EvaluatedRow::hits && objectiveOf(first.settings) == Objective::Value)
            continue;
        std::vector<PairedRow> rows(firsts.size());
        for (size_t row = 0; row < rows.size(); ++row)
            rows[row] = {firsts[row].*sum, seconds[row].*sum, firsts[row].targets};
        differences.emplace_back(pairedBootstrap(rows, progress)).metric = metric;
    }
    return differences;
}

} // namespace truestep
