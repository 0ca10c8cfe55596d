#include "exports/model_card.h"

#include "exports/document.h"
#include "interchange/settings_file.h"
#include "report/run_fields.h"
#include "report/run_text.h"

#include <nlohmann/json.hpp>

namespace truestep {

std::string modelCard(const RunLog& log, const RunRecord& run, std::int64_t step, bool adapter)
{
    const RunSettings& settings = run.settings;
    const auto withoutFolder = [](const std::string& path) {
        return path.starts_with('/') ? fs::path(path).filename().string() : path;
    };
    std::string head = std::string("---\nlibrary_name: ") + (adapter ? "peft" : "transformers") +
                       "\npipeline_tag: " + infoOf(objectiveOf(settings)).pipeline + "\n";
    if (!settings.model.starts_with('/') && !settings.fromScratch)
        head += "base_model: " + jsonText(settings.model) + "\n";

    Document card{QString::fromStdString(settings.name),
                  {Document::Paragraph{RunText::tr("%1, trained with Truestep for %2 steps on %3 examples.")
                                           .arg(QString::fromStdString(withoutFolder(settings.model)), countText(step),
                                                countText(run.facts.trainExamples))}}};
    QList<QStringList> metrics{{RunText::tr("Metric"), RunText::tr("Value")}};
    for (const MetricRecord& metric : log.history().metrics(run.id)) {
        if (metric.step == step && findMetric(metric.name))
            metrics << QStringList{RunText::metricTitle(metric.name), RunText::metric(metric.name, metric.value)};
    }
    if (metrics.size() > 1)
        card.blocks.insert(card.blocks.end(), {Document::Heading{RunText::tr("Outcome")}, Document::Table{metrics}});
    RunSettings shown = settings;
    shown.model = withoutFolder(settings.model);
    for (std::string* files : {&shown.trainFile, &shown.evalFile, &shown.testFile})
        *files = fs::path(*files).filename();
    card.blocks.insert(card.blocks.end(),
                       {Document::Heading{RunText::tr("Settings that are not the defaults")},
                        Document::Code{QString::fromStdString(settingsYaml(changedSettings(run, shown))).trimmed()}});
    return head + "---\n\n" + markdownOf(card).toStdString();
}

} // namespace truestep
