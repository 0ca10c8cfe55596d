#pragma once

#include "report/figure.h"

#include <QColor>

namespace truestep {

struct Theme;

/// A curve, reduced to what one view of it needs.
struct Line {
    std::vector<Curve::Knot> knots;
    /// Fills between the knots' lowest and highest values. Invalid for none.
    QColor faint;
    /// Follows their smoothed values. Invalid for none.
    QColor strong;
    bool showsPoints = false;
};

using AxisRange = std::pair<double, double>;

const Curve* curveOf(const Figure& figure, const Trace& trace);
/// From the start to a little past the last step.
AxisRange wholeRange(const std::vector<Trace>& traces);
std::vector<Line> linesOf(const Figure& figure, AxisRange x, int columns, const Theme& theme);
/// What the y axis should span. Nothing if there is nothing to show.
std::optional<AxisRange> valueRange(const Figure& figure, const std::vector<Line>& lines, AxisRange x);

} // namespace truestep
