#include "gui/charts/lines.h"

#include "gui/common/theme.h"

namespace truestep {
namespace {

constexpr size_t mostPointsShown = 30;

/// The smoothed value there, or NaN beyond the line's ends.
float smoothedAt(const std::vector<Curve::Knot>& knots, double x)
{
    const auto after = std::ranges::lower_bound(knots, x, {}, &Curve::Knot::x);
    if (after == knots.end() || (after == knots.begin() && after->x > x))
        return NAN;
    const auto middle = [](const Curve::Knot& knot) {
        return std::midpoint(knot.extent.smoothLow, knot.extent.smoothHigh);
    };
    if (after->x == x)
        return middle(*after);
    return std::lerp(middle(after[-1]), middle(*after),
                     static_cast<float>((x - after[-1].x) / (after->x - after[-1].x)));
}

std::vector<Curve::Knot> meanInBand(const std::vector<Line>& members)
{
    std::vector<Curve::Knot> knots =
        std::ranges::max_element(members, {}, [](const Line& line) { return line.knots.size(); })->knots;
    for (auto& [x, extent] : knots) {
        extent = {};
        float sum = 0;
        float count = 0;
        for (const Line& member : members) {
            if (const float value = smoothedAt(member.knots, x); !std::isnan(value)) {
                extent.include({value, value});
                sum += value;
                ++count;
            }
        }
        extent.smoothLow = extent.smoothHigh = sum / count;
    }
    return knots;
}

Curve::Extent shownValues(const Figure& figure, const Line& line, AxisRange x)
{
    Curve::Extent shown;
    std::vector<float> values;
    for (const auto& [at, extent] : line.knots) {
        // Where the points are far apart, those outside the view decide how the line runs within it.
        if ((at < x.first || at > x.second) && line.knots.size() > 4)
            continue;
        if (figure.logScale || figure.clipsOutliers)
            values.insert(values.end(), {extent.low, extent.high, extent.smoothLow, extent.smoothHigh});
        else
            shown.include(extent);
    }
    std::erase_if(values, [&](float value) { return figure.logScale && value <= 0; });
    if (values.empty())
        return shown;
    const std::ptrdiff_t clipped = figure.clipsOutliers ? std::ssize(values) / 20 : 0;
    for (const auto rank : {values.begin() + clipped, values.end() - 1 - clipped}) {
        std::ranges::nth_element(values, rank);
        shown.include({*rank, *rank});
    }
    return shown;
}

} // namespace

const Curve* curveOf(const Figure& figure, const Trace& trace)
{
    return trace.curves->find(trace.curve.empty() ? figure.curve : trace.curve);
}

AxisRange wholeRange(const std::vector<Trace>& traces)
{
    double end = 0;
    for (const Trace& trace : traces) {
        for (const std::string& name : trace.curves->names()) {
            const Curve& curve = *trace.curves->find(name);
            end = std::max(end, curve.positions()[curve.size() - 1]);
        }
    }
    end = end > 0 ? end : 1;
    return {-0.015 * end, 1.015 * end};
}

std::vector<Line> linesOf(const Figure& figure, AxisRange x, int columns, const Theme& theme)
{
    const auto lineOf = [&](const Curve& curve, const QColor& color) {
        Line line{curve.trace(x.first, x.second, columns), theme.faded(color, 0.25F), color};
        line.showsPoints =
            line.knots.size() <= mostPointsShown && (figure.traces.size() <= 12 || line.knots.size() == 1);
        return line;
    };
    std::vector<Line> lines;
    std::map<std::int64_t, std::vector<Line>> groups;
    for (const Trace& trace : figure.traces) {
        if (const Curve* curve = curveOf(figure, trace))
            (trace.group < 0 ? lines : groups[trace.group]).push_back(lineOf(*curve, theme.runColor(trace.hue)));
    }
    for (auto& [group, members] : groups) {
        const QColor color = members[0].strong;
        Line mean{meanInBand(members), theme.faded(color, 0.4F), color, members[0].showsPoints};
        // Beneath all else, so that no member's spike is lost.
        for (Line& member : members)
            lines.insert(lines.begin(), {std::move(member.knots), theme.faded(color, 0.14F)});
        lines.push_back(std::move(mean));
    }
    if (figure.curve == step_curve::loss && figure.traces.size() == 1) {
        if (const Curve* evaluations = figure.traces[0].curves->find("eval/loss"))
            lines.push_back(lineOf(*evaluations, theme.text));
    }
    return lines;
}

std::optional<AxisRange> valueRange(const Figure& figure, const std::vector<Line>& lines, AxisRange x)
{
    Curve::Extent all;
    for (const Line& line : lines)
        all.include(shownValues(figure, line, x));
    const float low = std::min(all.low, all.smoothLow);
    const float high = std::max(all.high, all.smoothHigh);
    if (low > high)
        return {};
    if (figure.logScale) {
        const double room = std::max(1.05, std::pow(static_cast<double>(high) / low, 0.06));
        return AxisRange{low / room, high * room};
    }
    const double room = high > low ? 0.07 * (static_cast<double>(high) - low) : high != 0 ? 0.1 * std::abs(high) : 1;
    return figure.curve.starts_with(":device/") && high > 0 ? AxisRange{0, 1.08 * high}
                                                            : AxisRange{low - room, high + room};
}

} // namespace truestep
