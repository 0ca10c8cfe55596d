#pragma once

#include "gui/charts/line_painting.h"

#include <qcustomplot.h>

namespace truestep {

/// Draws a figure. QCustomPlot gives the axes and the grid, and the lines are a layer of ours. Nothing is computed
/// until it is painted, so a plot that is out of sight costs nothing.
class Plot : public QCustomPlot {
public:
    Plot();

    void setFigure(Figure figure);
    const Figure& figure() const { return m_figure; }
    /// A line there, or none.
    void setCursorAt(std::optional<double> x);
    AxisRange shownRange() const { return m_figure.range ? *m_figure.range : wholeRange(m_figure.traces); }
    double positionAt(double pixel) const;

    /// In the light theme, with a title and a legend.
    static QByteArray svgOf(const Figure& figure, QSize size);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    class Layer;

    QRect area() const { return viewport().marginsRemoved(axisRect()->margins()); }
    void prepare(const Theme& theme);
    void drawLines(QCPPainter& painter);

    Figure m_figure;
    std::optional<double> m_cursor;
    bool m_stale = true;
    const Theme* m_theme = nullptr;
    std::vector<Line> m_lines;
    Projection m_projection;
    /// Null until the lines have been drawn for the screen.
    QImage m_picture;
};

} // namespace truestep
