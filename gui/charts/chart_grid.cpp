#include "gui/charts/chart_grid.h"

#include "exports/export.h"
#include "gui/charts/figure_drawer.h"
#include "gui/common/widgets.h"

#include <QGridLayout>

namespace truestep {

ChartGrid::ChartGrid()
    : m_grid(new QGridLayout), m_empty(makeLabel(tr("Curves appear here with the first step."), "muted")),
      m_saving(this)
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(8);
    m_empty->setAlignment(Qt::AlignCenter);
    setWidget(widgetOf(column({{m_empty, 1}, {m_grid, 1}}, 0)));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

Chart* ChartGrid::makeChart()
{
    const auto point = [this](const Figure& figure, std::optional<double> x) {
        pointAt(x);
        emit pointed(figure, x);
    };
    return new Chart({[this](std::optional<AxisRange> range) { showRange(range); }, point,
                      [this](RunId run, std::int64_t step) { emit stepPicked(run, step); },
                      [this](const Figure& figure) { save(figure); }});
}

void ChartGrid::setFigures(std::vector<Figure> figures)
{
    // Another tool's log may have thousands of series. Summaries and the table of runs have them all.
    figures.resize(std::min<size_t>(figures.size(), 120));
    for (; m_charts.size() > figures.size(); m_charts.pop_back())
        delete m_charts.back();
    while (m_charts.size() < figures.size())
        m_charts.push_back(makeChart());
    for (size_t index = 0; index < figures.size(); ++index) {
        figures[index].range = m_range;
        m_charts[index]->setFigure(figures[index]);
    }
    m_empty->setVisible(figures.empty());
    arrange();
}

void ChartGrid::showRange(std::optional<AxisRange> range)
{
    m_range = range;
    for (Chart* chart : m_charts) {
        Figure figure = chart->figure();
        figure.range = range;
        chart->setFigure(figure);
    }
    emit zoomed(range.has_value());
}

void ChartGrid::pointAt(std::optional<double> x)
{
    for (Chart* chart : m_charts)
        chart->setCursorAt(x);
}

void ChartGrid::arrange()
{
    const int count = static_cast<int>(m_charts.size());
    const int columns = std::clamp(width() / (fontMetrics().height() * 21), 1, std::clamp(count, 1, 4));
    if (std::exchange(m_arranged, {m_charts.size(), columns}) == m_arranged)
        return;
    for (int index = 0; index < 4; ++index)
        m_grid->setColumnStretch(index, index < columns ? 1 : 0);
    QWidget* previous = this;
    for (int index = 0, cell = 0; index < count; ++index) {
        // The first is the loss, which gets more room.
        const int span = index == 0 && count > columns ? std::min(columns, 2) : 1;
        m_grid->removeWidget(m_charts[index]);
        m_grid->addWidget(m_charts[index], cell / columns, cell % columns, 1, span);
        cell += span;
        const Qt::FocusPolicy policy = previous->focusPolicy();
        previous->setFocusPolicy(Qt::TabFocus); // Else Qt would not order them.
        setTabOrder(previous, m_charts[index]->canvas());
        std::exchange(previous, m_charts[index]->canvas())->setFocusPolicy(policy);
    }
}

void ChartGrid::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    arrange();
}

void ChartGrid::save(const Figure& figure)
{
    const FileQuestion question{
        FileQuestion::Kind::Save, tr("Save chart"), {"PNG (*.png)", "SVG (*.svg)", "PDF (*.pdf)"}, "chart"};
    question.ask(this, [this, figure](const QString& path) {
        // Only the GUI thread reads the curves, when it draws.
        m_saving.start([figure, path](const Progress& progress) {
            exportFigure(figure, path.toStdString(), drawFigure, progress);
            return Message();
        });
    });
}

} // namespace truestep
