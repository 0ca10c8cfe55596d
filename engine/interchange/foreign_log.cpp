#include "interchange/foreign_log.h"

#include "readers/usual_columns.h"

#include <QStringList>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace truestep {

size_t ForeignLog::declare(Series series)
{
    m_series.push_back(std::move(series));
    return m_series.size() - 1;
}

size_t ForeignLog::declareTag(const std::string& tag)
{
    const QString key = foldedTag(tag);
    // Beside Trainer's "loss", "train_loss" is the mean over the whole run.
    const bool isLoss =
        !m_hasPlainLoss && QStringList{"train_loss", "train_loss_step", "train/loss_step", "loss_step"}.contains(key);
    if (m_rateTag.empty() && key.startsWith("lr-") && !key.endsWith("-momentum") && !key.endsWith("-weight_decay"))
        m_rateTag = tag;
    const bool isRate = !tag.empty() && tag == m_rateTag;
    if (isLoss || isRate)
        return declare({isLoss ? &StepRecord::loss : &StepRecord::learningRate});
    const Series folded = seriesNamed(key.toStdString());
    const Series series = folded.column || key == "val_loss" ? folded : seriesNamed(tag);
    m_hasPlainLoss = m_hasPlainLoss || series.column == &StepRecord::loss;
    return declare(series);
}

QString foldedTag(const std::string& tag)
{
    return usual::folded(tag).replace(' ', '_');
}

void ForeignLog::add(size_t series, std::optional<std::int64_t> step, double value, double wallTime)
{
    m_points.push_back({step.value_or(m_points.empty() ? 0 : m_points.back().step),
                        static_cast<std::uint32_t>(m_points.size()), static_cast<std::uint32_t>(series), value,
                        wallTime});
}

RunHistory ForeignLog::history() const
{
    const auto place = [](const Point& point) { return std::pair(point.step, point.order); };
    std::vector<Point> sorted;
    if (!std::ranges::is_sorted(m_points, {}, place))
        std::ranges::sort(sorted = m_points, {}, place);
    const std::vector<Point>& points = sorted.empty() ? m_points : sorted;

    RunHistory history;
    history.steps.reserve(
        std::ranges::count_if(points, [&](const Point& point) { return m_series[point.series].column; }));
    history.metrics.reserve(points.size() - history.steps.capacity());
    for (auto first = points.begin(); first != points.end();) {
        const auto end =
            std::find_if(first, points.end(), [&](const Point& point) { return point.step != first->step; });
        addStep({std::exchange(first, end), end}, history);
    }
    return history;
}

void ForeignLog::addStep(std::span<const Point> points, RunHistory& history) const
{
    constexpr std::int64_t unknown = StepRecord::unknown;
    const double none = std::nan("");
    const std::int64_t step = points[0].step;
    StepRecord record{step, none, unknown, unknown, unknown, unknown, none, none, none, none, none};
    bool lossDiverged = false;
    bool normDiverged = false;
    const auto firstMetric = std::ssize(history.metrics);
    for (const Point& point : points) {
        const auto& [column, metric] = m_series[point.series];
        if (!column) {
            const auto earlier = std::ranges::find(history.metrics.begin() + firstMetric, history.metrics.end(), metric,
                                                   &MetricRecord::name);
            (earlier == history.metrics.end() ? history.metrics.emplace_back() : *earlier) = {step, metric,
                                                                                              point.value};
            continue;
        }
        record.*column = point.value;
        record.wallTime = point.wallTime;
        if (column == &StepRecord::loss || column == &StepRecord::gradNorm)
            (column == &StepRecord::loss ? lossDiverged : normDiverged) = !std::isfinite(point.value);
        record.status = lossDiverged || normDiverged ? step_status::nonFinite : step_status::ok;
    }
    std::ranges::sort(history.metrics.begin() + firstMetric, history.metrics.end(), {}, &MetricRecord::name);
    // An evaluation before training has the epoch 0, which makes no step.
    if (!record.status.empty() &&
        (step > 0 || !std::isnan(record.loss) || !std::isnan(record.learningRate) || lossDiverged))
        history.steps.push_back(record);
}

ForeignLog::Series seriesNamed(const std::string& name)
{
    static const std::map<std::string_view, double StepRecord::*> columns{{"loss", &StepRecord::loss},
                                                                          {"learning_rate", &StepRecord::learningRate},
                                                                          {"lr", &StepRecord::learningRate},
                                                                          {"grad_norm", &StepRecord::gradNorm},
                                                                          {"epoch", &StepRecord::epoch}};
    const std::string_view bare =
        name == "Loss/train" ? "loss" : std::string_view(name).substr(name.starts_with("train/") ? 6 : 0);
    if (const auto column = columns.find(bare); column != columns.end())
        return {column->second};
    for (const std::string_view prefix : {"eval_", "val_", "val/"}) {
        if (name.starts_with(prefix))
            return {.metric = "eval/" + name.substr(prefix.size())};
    }
    return {.metric = name};
}

std::optional<double> loggedNumber(std::string_view text)
{
    double value = 0;
    const auto [end, problem] = std::from_chars(text.begin(), text.end(), value);
    if (text.empty() || end != text.end())
        return {};
    if (problem != std::errc::result_out_of_range)
        return value;
    const bool tiny = text.find('-', 1) != std::string_view::npos;
    return (text[0] == '-' ? -1 : 1) * (tiny ? 0 : HUGE_VAL);
}

std::optional<std::int64_t> loggedStep(std::optional<double> number)
{
    if (!number || *number < 0 || *number >= 0x1p53 || *number != std::floor(*number))
        return {};
    return static_cast<std::int64_t>(*number);
}

} // namespace truestep
