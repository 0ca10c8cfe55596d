#include "report/figure.h"

#include "contract/plan.h"
#include "report/run_text.h"

namespace truestep {
namespace {

int placeOfCurve(const std::string& name)
{
    const auto& catalog = metricCatalog();
    if (name == step_curve::loss)
        return 0;
    const auto isHeadlineOf = [&](const TaskInfo& task) { return headlineMetric(task.objective).logName() == name; };
    if (const MetricInfo* info = findMetric(name))
        return info == catalog.data() || std::ranges::any_of(allTasks(), isHeadlineOf)
                   ? 1 + static_cast<int>(info - catalog.data())
                   : 200;
    return name == step_curve::gradNorm ? 100 : name.starts_with(':') ? 101 : name.starts_with("eval/") ? 300 : 400;
}

/// Truestep logs a point or two of it, which make no chart.
bool isFinalScore(const std::string& name)
{
    return (name.starts_with(testMetricPrefix) && (findMetric(name) || name == "test/examples")) ||
           name == "eval/exact_match" || name == "eval/rouge_l";
}

} // namespace

Trace traceOf(const RunRecord& run, std::shared_ptr<const RunCurves> curves)
{
    return {.run = run.id,
            .label = QString::fromStdString(withoutControlCharacters(run.settings.name)),
            .curves = std::move(curves),
            .hue = run.id - 1,
            .stepsPerEpoch =
                run.facts.trainExamples > 0 ? Plan(run.settings, run.facts.trainExamples).stepsPerEpoch() : 0};
}

std::vector<Figure> figuresOf(const std::vector<Trace>& traces)
{
    std::set<std::pair<int, std::string>> names;
    for (const Trace& trace : traces) {
        for (const std::string& name : trace.curves->names()) {
            if (name != bestStepMetric && name != "eval/examples" && !name.starts_with(":device/") &&
                (!isFinalScore(name) || trace.curves->find(name)->size() > 2))
                names.emplace(placeOfCurve(name), name);
        }
    }
    std::vector<Figure> figures;
    figures.reserve(names.size());
    for (const auto& [place, name] : names)
        figures.push_back({name, withoutControlCharacters(RunText::metricTitle(name)), traces});
    return figures;
}

} // namespace truestep
