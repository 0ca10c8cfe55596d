#include "tasks/metric_catalog.h"

#include <algorithm>

namespace truestep {

bool MetricInfo::fits(Objective objective) const
{
    return std::ranges::count(infoOf(objective).metrics, name) > 0;
}

const std::vector<MetricInfo>& metricCatalog()
{
    using enum MetricInfo::Scale;
    static const std::vector<MetricInfo> catalog{{"loss", Message::tr("Loss"), LowerIsBetter},
                                                 {"perplexity", Message::tr("Perplexity"), LowerIsBetter},
                                                 {"accuracy", Message::tr("Accuracy"), Share},
                                                 {"f1_macro", Message::tr("Macro F1"), Share},
                                                 {"f1_micro", Message::tr("Micro F1"), Share},
                                                 {"matthews", Message::tr("Matthews correlation"), HigherIsBetter},
                                                 {"entity_f1", Message::tr("Entity F1"), Share},
                                                 {"mse", Message::tr("Mean squared error"), LowerIsBetter},
                                                 {"pearson", Message::tr("Pearson correlation"), HigherIsBetter},
                                                 {"spearman", Message::tr("Spearman correlation"), HigherIsBetter},
                                                 {"exact_match", Message::tr("Exact match"), Share},
                                                 {"rouge_l", Message::tr("ROUGE-L"), Share}};
    return catalog;
}

const MetricInfo* findMetric(std::string_view logName)
{
    if (logName.starts_with(testMetricPrefix))
        return findMetric("eval/" + std::string(logName.substr(testMetricPrefix.size())));
    const auto found = std::ranges::find(metricCatalog(), logName, &MetricInfo::logName);
    return found == metricCatalog().end() ? nullptr : &*found;
}

const MetricInfo& headlineMetric(Objective objective)
{
    return *findMetric(std::string("eval/") + infoOf(objective).headline);
}

bool marksEntities(const std::vector<std::string>& tags)
{
    return std::ranges::all_of(tags, [](const std::string& tag) {
        return tag == "O" || (tag.find_first_of("BIES") == 0 && (tag.size() == 1 || tag[1] == '-'));
    });
}

} // namespace truestep
