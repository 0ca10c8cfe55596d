#include "contract/class_balance.h"

#include <charconv>
#include <cmath>
#include <numeric>

namespace truestep {
namespace {

/// As in scikit-learn.
std::vector<double> balancedWeights(const std::vector<std::int64_t>& counts)
{
    const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
    const auto present = static_cast<double>(std::ssize(counts) - std::ranges::count(counts, 0));
    std::vector<double> weights(counts.size());
    std::ranges::transform(counts, weights.begin(), [&](std::int64_t count) {
        return count > 0 ? total / (present * static_cast<double>(count)) : 1;
    });
    return weights;
}

std::vector<double> listedWeights(const std::string& list, const std::vector<std::string>& classes)
{
    std::vector<double> weights(classes.size(), 1);
    for (const std::string& item : commaSeparated(list)) {
        const size_t colon = item.find_last_of(":=");
        const std::string number = colon == std::string::npos ? "" : trimmed(item.substr(colon + 1));
        double weight = 0;
        const char* end = std::from_chars(number.data(), number.data() + number.size(), weight).ptr;
        if (end != number.data() + number.size() || std::isnan(weight) || weight < 1e-6 || weight > 1e6)
            throw badInput(Message::tr("class_weights has \"%1\". Write none, balanced, or classes with weights above "
                                       "0, as in fraud: 10, other: 1.")
                               .arg(item),
                           "class_weights");
        const std::string name = trimmed(item.substr(0, colon));
        const auto found = std::ranges::find(classes, name);
        if (found == classes.end())
            throw badInput(Message::tr("class_weights names \"%1\", which is not a class. Choose among: %2.")
                               .arg(name)
                               .arg(listText(classes)),
                           "class_weights");
        weights[found - classes.begin()] = weight;
    }
    return weights;
}

} // namespace

std::vector<std::int64_t> countClasses(const Dataset& data, const Progress& progress)
{
    const DataFacts& facts = data.cache->facts();
    std::vector<std::int64_t> counts(facts.labelNames.size());
    const auto add = [&](std::int64_t index) {
        for (const std::int32_t label : data[index].labels) {
            if (label != noTarget)
                ++counts.at(facts.classId(label));
        }
    };
    if (!counts.empty())
        data.scan(add, progress);
    return counts;
}

bool isImbalanced(std::vector<std::int64_t> counts)
{
    std::erase(counts, 0);
    if (counts.size() < 2)
        return false;
    std::ranges::sort(counts);
    const std::int64_t others = std::accumulate(counts.begin(), counts.end() - 1, std::int64_t{0});
    return counts.back() >= 4 * others || counts.back() >= 10 * counts[(counts.size() - 1) / 2];
}

std::vector<double> classWeightsOf(const RunSettings& settings, const Dataset& data)
{
    if (settings.classWeights == "none" || !hasClasses(objectiveOf(settings)))
        return {};
    if (settings.classWeights == "balanced")
        return balancedWeights(countClasses(data));
    return listedWeights(settings.classWeights, data.cache->facts().labelNames);
}

} // namespace truestep
