#include "study/score_sheet.h"

#include "base/random.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace truestep {
namespace {

double numberOrNan(const Json& value)
{
    return value.is_number() ? value.get<double>() : std::nan("");
}

/// Unlike a bootstrap, it does not shrink to a point when all of a few rows are right.
Interval wilsonInterval(double share, double count)
{
    constexpr double z = 1.959963984540054;
    const double centre = share + z * z / (2 * count);
    const double reach = z * std::sqrt(share * (1 - share) / count + z * z / (4 * count * count));
    return {(centre - reach) / (1 + z * z / count), (centre + reach) / (1 + z * z / count)};
}

/// The windows of a long document are rows of the file, one after the other.
void joinWindow(Json& row, const Json& window)
{
    const double before = row["targets"];
    const double added = window["targets"];
    row["loss"] = (numberOrNan(row["loss"]) * before + numberOrNan(window["loss"]) * added) / (before + added);
    row["targets"] = before + added;
    for (const char* key : {"label", "prediction"})
        row[key].insert(row[key].end(), window[key].begin(), window[key].end());
}

} // namespace

Interval bootstrapInterval(size_t rows, const std::function<double(RowPicks)>& statistic, const Progress& progress)
{
    const size_t draws = std::clamp<size_t>(20'000'000 / std::max<size_t>(rows, 1), 200, 2000);
    std::vector<std::uint32_t> picks(rows);
    std::vector<double> values;
    for (size_t draw = 0; draw < draws; ++draw, progress.throwIfCancelled()) {
        const RandomKey key(static_cast<std::int64_t>(draw));
        for (size_t index = 0; index < rows; ++index)
            picks[index] = key.with(static_cast<std::int64_t>(index)).bits() % rows;
        if (const double value = statistic(picks); std::isfinite(value))
            values.push_back(value);
    }
    if (10 * values.size() < 9 * draws)
        return {std::nan(""), std::nan("")};
    std::ranges::sort(values);
    return {values[values.size() / 40], values[values.size() - 1 - values.size() / 40]};
}

void readPredictions(const fs::path& file, const std::function<void(const Json&)>& visit, const Progress& progress)
{
    std::ifstream lines(file);
    for (std::string line; std::getline(lines, line); progress.throwIfCancelled())
        visit(Json::parse(line));
}

ScoreSheet::ScoreSheet(const fs::path& predictions, Objective objective, bool entities, const Progress& progress)
    : m_objective(objective), m_entities(entities)
{
    Json pending;
    const auto take = [&](const Json& row) {
        if (!row.contains("prediction"))
            return;
        if (objective == Objective::Tag && row.value("part", 0) > 0 && !pending.is_null())
            return joinWindow(pending, row);
        if (!pending.is_null())
            addRow(pending);
        pending = row;
    };
    readPredictions(predictions, take, progress);
    if (!pending.is_null())
        addRow(pending);
}

void ScoreSheet::addRow(const Json& row)
{
    const Json& label = row["label"];
    const Json& prediction = row["prediction"];
    ScoredRow scored{.identity = std::hash<std::string>()(jsonText({row["line"], label})),
                     .targets = row["targets"],
                     .hits = static_cast<double>(hitsIn(row, m_objective)),
                     .loss = numberOrNan(row["loss"]) * row["targets"].get<double>(),
                     .label = numberOrNan(label),
                     .prediction = numberOrNan(prediction),
                     .probability = row.contains("probability") ? numberOrNan(row["probability"]) : -1};
    if (m_entities)
        addEntities(label, prediction);
    else if (hasClasses(m_objective))
        addClasses(label, prediction);
    scored.marksEnd = m_marks.size();
    m_rows.push_back(scored);
}

void ScoreSheet::addClasses(const Json& labels, const Json& predictions)
{
    const auto holds = [](const Json& list, const Json& name) {
        return std::count(list.begin(), list.end(), name) > 0;
    };
    if (m_objective == Objective::Classes) {
        for (const Json& name : labels)
            mark(name.get<std::string>(), true, holds(predictions, name));
        for (const Json& name : predictions) {
            if (!holds(labels, name))
                mark(name.get<std::string>(), false, true);
        }
        return;
    }
    // Iterating a single value gives that value.
    for (auto label = labels.begin(), prediction = predictions.begin(); label != labels.end(); ++label, ++prediction) {
        mark(label->get<std::string>(), true, *label == *prediction);
        if (*label != *prediction) {
            mark(prediction->get<std::string>(), false, true);
            ++m_confusions[{label->get<std::string>(), prediction->get<std::string>()}];
        }
    }
}

void ScoreSheet::addEntities(const Json& labels, const Json& predictions)
{
    const auto entitiesOf = [](const Json& tags) {
        std::vector<std::string_view> names;
        for (const Json& tag : tags)
            names.emplace_back(tag.get_ref<const std::string&>());
        return entitiesIn(names);
    };
    const std::set<Entity> labelled = entitiesOf(labels);
    const std::set<Entity> predicted = entitiesOf(predictions);
    for (const Entity& entity : labelled)
        mark(std::get<2>(entity), true, predicted.contains(entity));
    for (const auto& [first, end, type] : predicted) {
        if (labelled.contains({first, end, type}))
            continue;
        mark(type, false, true);
        if (const auto same = labelled.lower_bound({first, end, ""});
            same != labelled.end() && std::get<0>(*same) == first && std::get<1>(*same) == end)
            ++m_confusions[{std::string(std::get<2>(*same)), std::string(type)}];
    }
}

void ScoreSheet::mark(std::string_view name, bool labelled, bool predicted)
{
    auto found = m_ids.find(name);
    if (found == m_ids.end())
        found = m_ids.emplace(name, m_ids.size()).first;
    m_marks.push_back({found->second, labelled, predicted});
}

std::vector<ClassTally> ScoreSheet::tallies(RowPicks picks) const
{
    std::vector<ClassTally> all(m_ids.size());
    for (const std::uint32_t row : picks) {
        for (size_t at = row > 0 ? m_rows[row - 1].marksEnd : 0; at < m_rows[row].marksEnd; ++at) {
            const auto [id, labelled, predicted] = m_marks[at];
            all[id].labelled += labelled ? 1 : 0;
            all[id].predicted += predicted ? 1 : 0;
            all[id].both += labelled && predicted ? 1 : 0;
        }
    }
    return all;
}

double ScoreSheet::value(std::string_view metric, RowPicks picks) const
{
    const auto column = [&](double ScoredRow::*field) {
        std::vector<double> values(picks.size());
        std::ranges::transform(picks, values.begin(), [&](std::uint32_t row) { return m_rows[row].*field; });
        return values;
    };
    const auto perTarget = [&](double ScoredRow::*field) {
        double sum = 0;
        double targets = 0;
        for (const std::uint32_t row : picks) {
            sum += m_rows[row].*field;
            targets += m_rows[row].targets;
        }
        return sum / targets;
    };
    if (metric == "loss")
        return perTarget(&ScoredRow::loss);
    if (metric == "perplexity")
        return std::exp(perTarget(&ScoredRow::loss));
    if (metric == "accuracy")
        return perTarget(&ScoredRow::hits);
    if (metric == "pearson")
        return pearsonCorrelation(column(&ScoredRow::prediction), column(&ScoredRow::label));
    if (metric == "f1_macro")
        return macroF1(tallies(picks), m_objective == Objective::Classes);
    if (metric != "f1_micro" && metric != "entity_f1")
        throw std::logic_error("a score sheet does not know this metric");
    ClassTally total;
    for (const ClassTally& each : tallies(picks))
        total = {total.predicted + each.predicted, total.labelled + each.labelled, total.both + each.both};
    return total.f1();
}

double ScoreSheet::value(std::string_view metric) const
{
    return value(metric, countUpTo<std::uint32_t>(std::ssize(m_rows)));
}

Interval ScoreSheet::interval(std::string_view metric, const Progress& progress) const
{
    if (metric == "accuracy" && labelsWholeTexts(m_objective))
        return wilsonInterval(value(metric), static_cast<double>(size()));
    const Interval drawn = bootstrapInterval(
        size(), [&](RowPicks picks) { return value(metric, picks); }, progress);
    if (metric.find("f1") == std::string_view::npos)
        return drawn;
    // Drawing rows cannot show the errors that a few rows happen to lack. A mean over classes rests on its rarest.
    double labelled = 0;
    double present = 0;
    double inverses = 0;
    for (const ClassScore& each : classes()) {
        labelled += each.tally.labelled;
        present += each.tally.labelled > 0 ? 1 : 0;
        inverses += each.tally.labelled > 0 ? 1 / each.tally.labelled : 0;
    }
    const Interval least =
        wilsonInterval(value(metric), metric == "f1_macro" ? present * present / inverses : labelled);
    return {std::fmin(drawn.low, least.low), std::fmax(drawn.high, least.high)};
}

bool ScoreSheet::pairsWith(const ScoreSheet& other) const
{
    return !m_rows.empty() && std::ranges::equal(m_rows, other.m_rows, {}, &ScoredRow::identity, &ScoredRow::identity);
}

std::vector<ScoreSheet::ClassScore> ScoreSheet::classes() const
{
    const std::vector<ClassTally> all = tallies(countUpTo<std::uint32_t>(std::ssize(m_rows)));
    std::vector<ClassScore> scores;
    scores.reserve(all.size());
    for (const auto& [name, id] : m_ids)
        scores.push_back({name, all[id]});
    std::ranges::sort(scores, {},
                      [](const ClassScore& each) { return std::pair(each.tally.f1(), std::string_view(each.name)); });
    return scores;
}

std::vector<ScoreSheet::Confusion> ScoreSheet::confusions() const
{
    std::vector<Confusion> pairs;
    pairs.reserve(m_confusions.size());
    for (const auto& [pair, count] : m_confusions)
        pairs.push_back({pair.first, pair.second, count});
    std::ranges::sort(pairs, {}, [](const Confusion& each) {
        return std::tuple(-each.count, std::string_view(each.label), std::string_view(each.prediction));
    });
    return pairs;
}

std::vector<ScoreSheet::Threshold> ScoreSheet::thresholds() const
{
    std::vector<Threshold> all;
    if (m_rows.empty() || !(m_rows[0].probability >= 0))
        return all;
    for (const double least : {0.0, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.99}) {
        double kept = 0;
        double hits = 0;
        for (const ScoredRow& row : m_rows) {
            kept += row.probability >= least ? 1 : 0;
            hits += row.probability >= least ? row.hits : 0;
        }
        const double share = kept / static_cast<double>(size());
        if (kept > 0 && (all.empty() || share < all.back().shareKept))
            all.push_back({least, share, hits / kept});
    }
    return all;
}

double ScoreSheet::valueOfCommonest(std::string_view metric) const
{
    std::vector<ClassTally> all = tallies(countUpTo<std::uint32_t>(std::ssize(m_rows)));
    if (all.empty() || m_entities || m_objective == Objective::Classes)
        return std::nan("");
    double targets = 0;
    for (ClassTally& each : all) {
        targets += each.labelled;
        each = {.labelled = each.labelled};
    }
    ClassTally& commonest = *std::ranges::max_element(all, {}, &ClassTally::labelled);
    commonest = {targets, commonest.labelled, commonest.labelled};
    return metric == "f1_macro" ? macroF1(all, false) : commonest.precision();
}

std::int64_t hitsIn(const Json& row, Objective objective)
{
    const Json& label = row["label"];
    const Json& prediction = row["prediction"];
    if (labelsWholeTexts(objective))
        return label == prediction ? 1 : 0;
    std::int64_t hits = 0;
    for (size_t target = 0; target < label.size(); ++target)
        hits += label[target] == prediction[target] ? 1 : 0;
    return hits;
}

} // namespace truestep
