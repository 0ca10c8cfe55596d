#pragma once

#include "gui/charts/lines.h"

#include <QImage>

class QPainter;

namespace truestep {

/// Takes values to places within a rectangle.
struct Projection {
    AxisRange x;
    AxisRange y;
    bool logScale = false;
    QRectF area;

    double across(double value) const { return area.left() + (value - x.first) / (x.second - x.first) * area.width(); }
    /// What lies far outside is brought near.
    double down(double value) const;
};

/// For the screen, in the image's pixels. QPainter would take a second for a hundred noisy lines.
void rasterizeLines(QImage& image, const std::vector<Line>& lines, const Projection& projection,
                    const QColor& background);
/// The same picture, as paths.
void paintLines(QPainter& painter, const std::vector<Line>& lines, const Projection& projection);
void paintPoints(QPainter& painter, const std::vector<Line>& lines, const Projection& projection);

} // namespace truestep
