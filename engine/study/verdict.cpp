#include "study/verdict.h"

#include "runlog/origin.h"
#include "study/comparison.h"
#include "study/run_examples.h"

namespace truestep {
namespace {

using Baseline = Assessment::Baseline;
/// By step.
using MetricCurve = std::map<std::int64_t, double>;

MetricCurve curveOf(const std::vector<MetricRecord>& metrics, const std::string& name)
{
    MetricCurve curve;
    for (const MetricRecord& each : metrics) {
        if (each.name == name && std::isfinite(each.value))
            curve[each.step] = each.value;
    }
    return curve;
}

/// None where a random head or random weights made the first evaluation a matter of chance.
std::optional<Baseline> baselineAtStart(const RunRecord& run, const std::vector<MetricRecord>& metrics,
                                        const Home& home)
{
    const MetricCurve scores = curveOf(metrics, run.headline().logName());
    if (!scores.contains(0) || run.settings.fromScratch)
        return {};
    bool keptHead = predictsTokens(objectiveOf(run.settings));
    if (const fs::path base = Origin(run, home).modelFolder(); !keptHead && !base.empty() && fs::exists(run.modelDir))
        keptHead = readModelSpec(base).keepsHead(objectiveOf(run.settings), classesOfWeights(run, run.modelDir));
    if (!keptHead && run.settings.headInit != "fitted")
        return {};
    return Baseline{keptHead ? Baseline::Kind::BeforeTraining : Baseline::Kind::FrozenModel, scores.at(0)};
}

std::optional<Concern> concernOfCurves(const RunRecord& run, const Assessment& assessment,
                                       const std::vector<MetricRecord>& metrics)
{
    MetricCurve losses = curveOf(metrics, "eval/loss");
    const MetricCurve scores = curveOf(metrics, assessment.metric->logName());
    losses.erase(losses.begin(), losses.upper_bound(run.settings.headInit == "fitted" ? 1 : 0));
    if (losses.size() < 2)
        return {};
    const auto merit = [&](std::int64_t step) {
        return scores.contains(step) ? assessment.metric->merit(scores.at(step)) : std::nan("");
    };
    const auto [lastStep, lastLoss] = *losses.rbegin();
    const auto [lowStep, lowLoss] = *std::ranges::min_element(losses, {}, &MetricCurve::value_type::second);
    // A rising loss alone may only be growing confidence.
    if (lastLoss > 1.05 * lowLoss && merit(lastStep) < merit(lowStep)) {
        if (run.modelStep != lastStep)
            return Concern{"overfitted",
                           Message::tr("The run overfitted after step %1, so the model of step %2 was kept. A shorter "
                                       "run may do better.")
                               .arg(lowStep)
                               .arg(run.modelStep),
                           lengthScaledBy(run.settings,
                                          std::max(0.3, static_cast<double>(lowStep) / static_cast<double>(lastStep)))};
        return Concern{"overfitted",
                       Message::tr("The model has overfitted: it was better at step %1 than at its end.").arg(lowStep),
                       {{"load_best_model_at_end", "true"}}};
    }
    // The rate falls towards the end, so a run that has had enough gains next to nothing in its last third.
    auto earlier = losses.upper_bound(2 * lastStep / 3);
    earlier = earlier == losses.begin() ? earlier : std::prev(earlier);
    const double noise = std::abs(assessment.interval.high - assessment.interval.low) / 4;
    // A squared error has no scale of its own. Of any other loss, less than this is nothing.
    const double least = objectiveOf(run.settings) == Objective::Value ? 0 : 0.005;
    if (lowStep == lastStep && lastLoss < std::min(0.97 * earlier->second, earlier->second - least) &&
        merit(lastStep) - merit(earlier->first) > noise)
        return Concern{"still_improving", Message::tr("The model was still improving when the run ended."),
                       lengthScaledBy(run.settings, 2)};
    return {};
}

std::optional<Concern> concernOfBaselines(const RunRecord& run, const Assessment& assessment)
{
    const MetricInfo& metric = *assessment.metric;
    for (const auto& [kind, value] : assessment.baselines) {
        const bool guessing = kind == Baseline::Kind::CommonestClass;
        if (metric.merit(guessing ? assessment.interval.low : assessment.value) > metric.merit(value))
            continue;
        Concern concern{"no_better_than_baseline",
                        guessing
                            ? Message::tr("The model is not clearly better than always answering with the commonest "
                                          "class. It may need more examples, or other settings.")
                            : Message::tr("Training did not improve on the model that it started from. More "
                                          "examples, or corrected labels, are the likeliest help.")};
        if (guessing && !run.settings.fromScratch && run.settings.headInit != "fitted")
            concern.fix = {
                {"head_init", "auto"}, {"learning_rate", "auto"}, {"num_train_epochs", "auto"}, {"max_steps", "0"}};
        return concern;
    }
    return {};
}

std::optional<Concern> concernOfClasses(const RunRecord& run, const Assessment& assessment)
{
    std::vector<std::string> names;
    double missed = 0;
    double all = 0;
    bool beyondChance = run.facts.imbalanced != 0;
    for (const auto& [name, tally] : assessment.classes) {
        all += tally.labelled;
        if (tally.predicted > 0)
            continue;
        names.push_back(name);
        missed += tally.labelled;
        beyondChance = beyondChance || tally.labelled >= 4;
    }
    // Among many classes, one with a row or two is often missed by a good model.
    if (names.empty() || (!beyondChance && missed < 0.05 * all))
        return {};
    Concern concern{"classes_never_predicted",
                    Message::tr("The model never predicts these classes: %1. More examples of them would help most.")
                        .arg(listText(names))};
    if (run.settings.classWeights == "none" && objectiveOf(run.settings) != Objective::Classes)
        concern.fix = {{"class_weights", "balanced"}};
    return concern;
}

} // namespace

SettingTexts lengthScaledBy(const RunSettings& settings, double factor)
{
    if (settings.maxSteps > 0)
        return {{"max_steps", numberText(std::ceil(factor * static_cast<double>(settings.maxSteps)))}};
    return {{"num_train_epochs", numberText(std::ceil(10 * factor * settings.numTrainEpochs) / 10)}};
}

Assessment assess(const RunRecord& run, const fs::path& predictions, const Progress& progress)
{
    const ScoreSheet sheet = sheetOf(run, predictions, progress);
    const MetricInfo& metric = run.headline();
    Assessment assessment{.metric = &metric,
                          .value = sheet.value(metric.name),
                          .interval = sheet.interval(metric.name, progress),
                          .rows = static_cast<std::int64_t>(sheet.size()),
                          .classes = sheet.classes(),
                          .confusions = sheet.confusions(),
                          .thresholds = sheet.thresholds()};
    if (const double guessing = sheet.valueOfCommonest(metric.name); std::isfinite(guessing))
        assessment.baselines.push_back({Baseline::Kind::CommonestClass, guessing});
    return assessment;
}

std::vector<Concern> concernsAbout(const RunRecord& run, const Assessment& assessment,
                                   const std::vector<MetricRecord>& metrics)
{
    std::vector<Concern> concerns;
    for (const auto& concern : {concernOfBaselines(run, assessment), concernOfCurves(run, assessment, metrics),
                                concernOfClasses(run, assessment)}) {
        if (concern)
            concerns.push_back(*concern);
    }
    return concerns;
}

Verdict verdictOf(const RunRecord& run, const RunLog& log, const Progress& progress)
{
    Verdict verdict{.samples = sampleAnswersOf(run, log.home())};
    const std::vector<MetricRecord> metrics = log.history().metrics(run.id);
    const MetricCurve losses = curveOf(metrics, "eval/loss");
    const bool best = modelIsOfBestEvaluation(run);
    // Only the last evaluation and the best have left their rows.
    if (run.modelStep <= 0 || losses.empty() || (!best && losses.rbegin()->first != run.modelStep))
        return verdict;
    Assessment& assessment = verdict.assessment.emplace(assess(run, predictionsOf(run, best, log.home()), progress));
    if (const auto start = baselineAtStart(run, metrics, log.home()))
        assessment.baselines.push_back(*start);
    verdict.concerns = concernsAbout(run, assessment, metrics);
    return verdict;
}

} // namespace truestep
