#include "core/metric_catalog.h"

#include <algorithm>

namespace truestep {

bool MetricInfo::fits(Objective objective) const
{
    return std::ranges::count(objectives, objective) > 0;
}

const std::vector<MetricInfo>& metricCatalog()
{
    using enum Objective;
    using enum MetricInfo::Scale;
    static const std::vector<MetricInfo> catalog{
        {"loss", Message::tr("Loss"), LowerIsBetter, {Class, Classes, Value, Tag, MaskedToken, NextToken}},
        {"perplexity", Message::tr("Perplexity"), LowerIsBetter, {MaskedToken, NextToken}, {MaskedToken, NextToken}},
        {"accuracy", Message::tr("Accuracy"), Share, {Class, Classes, Tag, MaskedToken, NextToken}, {Class}},
        {"f1_macro", Message::tr("Macro F1"), Share, {Class, Classes, Tag}},
        {"f1_micro", Message::tr("Micro F1"), Share, {Class, Classes, Tag}, {Classes}},
        {"matthews", Message::tr("Matthews correlation"), HigherIsBetter, {Class}},
        {"entity_f1", Message::tr("Entity F1"), Share, {Tag}, {Tag}},
        {"mse", Message::tr("Mean squared error"), LowerIsBetter, {Value}},
        {"pearson", Message::tr("Pearson correlation"), HigherIsBetter, {Value}, {Value}},
        {"spearman", Message::tr("Spearman correlation"), HigherIsBetter, {Value}}};
    return catalog;
}

const MetricInfo* findMetric(std::string_view logName)
{
    const auto found = std::ranges::find(metricCatalog(), logName, &MetricInfo::logName);
    return found == metricCatalog().end() ? nullptr : &*found;
}

const MetricInfo& metricForBestModel(const RunSettings& settings)
{
    std::vector<std::string> known;
    for (const MetricInfo& metric : metricCatalog()) {
        if (!metric.fits(objectiveOf(settings)))
            continue;
        // Trainer takes the name with or without its prefix.
        for (const char* prefix : {"", "eval_", "eval/"}) {
            if (settings.metricForBestModel == prefix + std::string(metric.name))
                return metric;
        }
        known.emplace_back(metric.name);
    }
    throw badInput(Message::tr("metric_for_best_model is \"%1\", which this task does not have. Choose one of: %2.")
                       .arg(settings.metricForBestModel)
                       .arg(listText(known)),
                   "metric_for_best_model");
}

const MetricInfo& headlineMetric(Objective objective)
{
    return *std::ranges::find_if(
        metricCatalog(), [&](const MetricInfo& metric) { return std::ranges::count(metric.headlines, objective) > 0; });
}

bool marksEntities(const std::vector<std::string>& tags)
{
    return std::ranges::all_of(tags, [](const std::string& tag) {
        return tag == "O" || (tag.find_first_of("BIES") == 0 && (tag.size() == 1 || tag[1] == '-'));
    });
}

} // namespace truestep
