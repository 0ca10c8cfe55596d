#pragma once

#include <set>
#include <span>
#include <string_view>
#include <tuple>
#include <vector>

// The arithmetic of metrics, which the worker's evaluations and the app's intervals share.
namespace truestep {

/// Of one class or entity type. As in scikit-learn, a share of nothing is 0.
struct ClassTally {
    double predicted = 0;
    double labelled = 0;
    double both = 0;

    double precision() const { return both > 0 ? both / predicted : 0; }
    double recall() const { return both > 0 ? both / labelled : 0; }
    double f1() const { return both > 0 ? 2 * both / (predicted + labelled) : 0; }
};

/// As in scikit-learn, a class counts only if it occurs or is predicted, unless a text can have `several`.
double macroF1(std::span<const ClassTally> classes, bool several);
double pearsonCorrelation(std::span<const double> x, std::span<const double> y);

/// Its first word, the one after its last, and its type.
using Entity = std::tuple<size_t, size_t, std::string_view>;
/// Ill-formed tags are read as seqeval's default does.
std::set<Entity> entitiesIn(const std::vector<std::string_view>& tags);

} // namespace truestep
