#include "tasks/scores.h"

#include <cmath>
#include <numeric>

namespace truestep {

double macroF1(std::span<const ClassTally> classes, bool several)
{
    double sum = 0;
    double count = 0;
    for (const ClassTally& each : classes) {
        sum += each.f1();
        count += several || each.predicted + each.labelled > 0 ? 1 : 0;
    }
    return sum / count;
}

double pearsonCorrelation(std::span<const double> x, std::span<const double> y)
{
    const auto mean = [](std::span<const double> values) {
        return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    };
    const double meanX = mean(x);
    const double meanY = mean(y);
    double xy = 0;
    double xx = 0;
    double yy = 0;
    for (size_t i = 0; i < x.size(); ++i) {
        xy += (x[i] - meanX) * (y[i] - meanY);
        xx += (x[i] - meanX) * (x[i] - meanX);
        yy += (y[i] - meanY) * (y[i] - meanY);
    }
    return xy / std::sqrt(xx * yy);
}

std::set<Entity> entitiesIn(const std::vector<std::string_view>& tags)
{
    const auto typeOf = [&](size_t i) { return tags[i].substr(std::min<size_t>(tags[i].size(), 2)); };
    const auto continues = [&](size_t i) {
        return i < tags.size() && (tags[i - 1][0] == 'B' || tags[i - 1][0] == 'I') &&
               (tags[i][0] == 'I' || tags[i][0] == 'E') && typeOf(i) == typeOf(i - 1);
    };
    std::set<Entity> entities;
    for (size_t start = 0, end = 1; start < tags.size(); start = end++) {
        while (continues(end))
            ++end;
        if (tags[start] != "O")
            entities.emplace(start, end, typeOf(start));
    }
    return entities;
}

} // namespace truestep
