#pragma once

#include "base/progress.h"
#include "runlog/run_curves.h"

#include <QByteArray>
#include <QSize>
#include <QString>

namespace truestep {

/// A run's line in a chart.
struct Trace {
    RunId run = 0;
    QString label;
    std::shared_ptr<const RunCurves> curves;
    /// Which of them. Empty for that of the figure.
    std::string curve{};
    /// Picks the colour.
    std::int64_t hue = 0;
    /// Traces that share one are drawn as their mean, in a band from the lowest to the highest.
    std::int64_t group = -1;
    /// For the marks of epochs. 0 if it is not known.
    std::int64_t stepsPerEpoch = 0;
};

/// All that a chart shows.
struct Figure {
    std::string curve;
    QString title;
    std::vector<Trace> traces;
    /// Along x. Nothing for all there is.
    std::optional<std::pair<double, double>> range{};
    bool logScale = false;
    /// Fits the y axis to all but the outliers, which then run off the chart.
    bool clipsOutliers = false;
};

/// Draws a figure of this size, in points, as SVG. Any thread may call it. The window's charts provide it.
using FigureDrawer = std::function<QByteArray(const Figure&, QSize, const Progress&)>;

Trace traceOf(const RunRecord& run, std::shared_ptr<const RunCurves> curves);
/// A figure for each curve that any of the traces has, the most telling first.
std::vector<Figure> figuresOf(const std::vector<Trace>& traces);

} // namespace truestep
