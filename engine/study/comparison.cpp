#include "study/comparison.h"

#include "runlog/origin.h"

namespace truestep {

std::string evaluationIdentity(const RunRecord& run, const Home& home)
{
    const Origin origin(run, home);
    if (!origin.recorded() || run.facts.evalExamples == 0)
        return {};
    const RunSettings& settings = run.settings;
    return jsonText({origin.fact(settings.evalFile.empty() ? "train_hash" : "eval_hash"), run.facts.evalExamples,
                     nameOf(settings.task), settings.textColumn, settings.labelColumn, settings.completionColumn,
                     settings.evalFile.empty() ? settings.evalSplit + settings.evalRows : ""});
}

ScoreSheet sheetOf(const RunRecord& run, const fs::path& predictions, const Progress& progress)
{
    const bool entities = run.headline().logName() == "eval/entity_f1";
    return {predictions, objectiveOf(run.settings), entities, progress};
}

std::vector<PairedDifference> compareSheets(const RunRecord& run, const ScoreSheet& first, const ScoreSheet& second,
                                            const Progress& progress)
{
    if (!first.pairsWith(second))
        throw badInput(
            Message::tr("The two runs were not evaluated on the same targets, so they cannot be compared row by row."));
    std::vector<std::string> metrics{"loss"};
    if (objectiveOf(run.settings) != Objective::Value)
        metrics.emplace_back("accuracy");
    // Perplexity is the loss again.
    if (const std::string headline = run.headline().name; headline != "accuracy" && headline != "perplexity")
        metrics.push_back(headline);
    std::vector<PairedDifference> differences;
    for (const std::string& metric : metrics) {
        const auto gap = [&](RowPicks picks) { return second.value(metric, picks) - first.value(metric, picks); };
        differences.push_back(
            {metric, first.value(metric), second.value(metric), bootstrapInterval(first.size(), gap, progress)});
    }
    return differences;
}

} // namespace truestep
