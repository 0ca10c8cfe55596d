#pragma once

#include "gui/charts/chart.h"
#include "gui/common/file_work.h"

#include <QScrollArea>

class QGridLayout;

namespace truestep {

/// Charts that share one cursor and one range.
class ChartGrid : public QScrollArea {
    Q_OBJECT

public:
    ChartGrid();

    /// The zoom holds.
    void setFigures(std::vector<Figure> figures);
    /// Nothing for all there is.
    void showRange(std::optional<AxisRange> range);
    void pointAt(std::optional<double> x);

signals:
    void pointed(const truestep::Figure& figure, std::optional<double> x);
    void stepPicked(truestep::RunId run, std::int64_t step);
    void zoomed(bool zoomed);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Chart* makeChart();
    void arrange();
    void save(const Figure& figure);

    QGridLayout* m_grid;
    QLabel* m_empty;
    std::vector<Chart*> m_charts;
    /// The numbers of charts and of columns that are laid out.
    std::pair<size_t, int> m_arranged;
    std::optional<AxisRange> m_range;
    FileWork m_saving;
};

} // namespace truestep
