#include "gui/charts/chart.h"

#include "gui/style/theme.h"
#include "gui/style/widgets.h"
#include "report/run_text.h"

#include <qcustomplot.h>

namespace truestep {
namespace {

class StepTicker : public QCPAxisTickerFixed {
public:
    StepTicker() { setScaleStrategy(ssMultiples); }

protected:
    double getTickStep(const QCPRange& range) override
    {
        return std::max(1.0, std::round(cleanMantissa(range.size() / tickCount())));
    }
    QString getTickLabel(double tick, const QLocale&, QChar, int) override { return countText(std::llround(tick)); }
};

/// The last point at or before `step`.
const QCPGraphData* pointAt(const QCPGraph& graph, std::optional<double> step)
{
    const auto data = graph.data();
    const auto after = step ? data->findEnd(*step + 0.5, false) : data->constEnd();
    return after == data->constBegin() ? nullptr : &*(after - 1);
}

} // namespace

Chart::Chart(Look look)
    : m_look(std::move(look)), m_plot(new QCustomPlot), m_raw(m_plot->addGraph()), m_smooth(m_plot->addGraph()),
      m_evaluations(m_plot->addGraph()), m_marks(m_plot->addGraph(m_plot->xAxis, m_plot->yAxis2)),
      m_stepReadout(makeLabel({}, "series")), m_evaluationReadout(makeLabel({}, "secondSeries"))
{
    setProperty("role", "card");
    setAccessibleName(m_look.title);
    setLayout(column(
        {row({makeLabel(m_look.title, "heading"), Stretch(), m_stepReadout, m_evaluationReadout}), {m_plot, 1}}, 0));
    layout()->setContentsMargins(12, 8, 12, 4);
    m_stepReadout->setMinimumWidth(1);
    m_plot->setMinimumSize(120, 90);
    m_plot->axisRect()->setMinimumMargins({0, 8, 16, 0});
    m_plot->xAxis->setTicker(QSharedPointer<StepTicker>::create());
    m_plot->xAxis->ticker()->setTickCount(m_look.withEvaluations ? 8 : 3);
    m_plot->yAxis->ticker()->setTickCount(m_look.withEvaluations ? 5 : 3);
    m_plot->yAxis->setNumberFormat("g");
    m_plot->yAxis2->setRange(0, 1);
    m_plot->setLocale(QLocale());
    if (m_look.withEvaluations)
        m_plot->xAxis->setLabel(tr("step"));
    connect(m_plot, &QCustomPlot::mouseMove, this,
            [this](const QMouseEvent* event) { showReadout(m_plot->xAxis->pixelToCoord(event->position().x())); });
    applyTheme();
    clear();
}

void Chart::clear()
{
    for (QCPGraph* graph : {m_raw, m_smooth, m_evaluations, m_marks})
        graph->data()->clear();
    m_running = {};
    m_totalSteps = 0;
    redraw();
}

void Chart::include(double value)
{
    if (!std::isfinite(value))
        return;
    m_running.lowest = std::min(m_running.lowest, value);
    m_running.highest = std::max(m_running.highest, value);
}

void Chart::addStep(std::int64_t step, double value)
{
    m_raw->addData(static_cast<double>(step), std::isfinite(value) ? value : qQNaN());
    include(value);
    if (!m_look.smoothed || !std::isfinite(value))
        return;
    // An exponential mean divided by its weights, so that it does not start from zero.
    const double kept =
        1 - 1 / std::max(1.0, std::min(static_cast<double>(m_totalSteps) / 60, 1 + static_cast<double>(step) / 4));
    m_running.weightedSum = m_running.weightedSum * kept + value;
    m_running.weight = m_running.weight * kept + 1;
    // Wide pens are slow, and a smooth curve needs few points.
    if (step % (1 + m_totalSteps / 1000) == 0)
        m_smooth->addData(static_cast<double>(step), m_running.weightedSum / m_running.weight);
}

void Chart::addEvaluation(std::int64_t step, double value)
{
    m_evaluations->addData(static_cast<double>(step), value);
    include(value);
}

void Chart::markStep(std::int64_t step)
{
    m_marks->addData(static_cast<double>(step), 0.96);
}

int Chart::markCount() const
{
    return m_marks->dataCount();
}

int Chart::stepCount() const
{
    return m_raw->dataCount();
}

int Chart::evaluationCount() const
{
    return m_evaluations->dataCount();
}

void Chart::redraw()
{
    const QCPGraphData* last = pointAt(*m_raw, {});
    const double steps = last ? last->key : 0;
    // The axis grows with the run, so that its first minutes are not a sliver.
    const double extent = std::max(1.0, std::min(static_cast<double>(m_totalSteps), std::max(20.0, steps * 1.15)));
    m_plot->xAxis->setRange(-0.01 * extent, 1.01 * extent);
    const bool empty = m_running.lowest > m_running.highest;
    m_plot->yAxis->setRange(empty ? 0 : std::min(0.0, m_running.lowest),
                            empty || m_running.highest <= 0 ? 1 : m_running.highest * 1.05);
    m_plot->yAxis->setTickLabels(!empty);
    m_raw->setScatterStyle(stepCount() <= 30 ? QCPScatterStyle(QCPScatterStyle::ssDisc, Theme::current().accent, 4)
                                             : QCPScatterStyle());
    showReadout(m_hoveredStep);
    if (isVisible())
        m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void Chart::showReadout(std::optional<double> step)
{
    m_hoveredStep = step;
    const auto text = [&](const QCPGraph& graph) {
        const QCPGraphData* point = pointAt(graph, step);
        if (!point)
            return QString();
        return step ? tr("%1 at step %2").arg(figureText(point->value), countText(std::llround(point->key)))
                    : figureText(point->value);
    };
    m_stepReadout->setText(m_look.withEvaluations ? tr("— training %1").arg(text(*m_raw)) : text(*m_raw));
    setOptionalText(m_evaluationReadout,
                    evaluationCount() > 0 ? tr("● evaluation %1").arg(text(*m_evaluations)) : QString());
}

void Chart::applyTheme()
{
    const Theme& theme = Theme::current();
    m_plot->setBackground(theme.card);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setBasePen(Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelColor(theme.muted);
        axis->setLabelColor(theme.muted);
        axis->setLabelPadding(0);
        axis->grid()->setPen(axis == m_plot->yAxis ? QPen(theme.border, 0, Qt::DotLine) : QPen(Qt::NoPen));
        axis->grid()->setZeroLinePen(QPen(theme.border, 0));
    }
    QColor raw = theme.accent;
    raw.setAlphaF(m_look.smoothed ? 0.35F : 1);
    m_raw->setPen(QPen(raw, 0));
    m_smooth->setPen(QPen(theme.accent, 2));
    m_evaluations->setPen(QPen(theme.contrast, 1));
    m_evaluations->setScatterStyle({QCPScatterStyle::ssDisc, theme.contrast, 6});
    m_marks->setLineStyle(QCPGraph::lsNone);
    m_marks->setScatterStyle({QCPScatterStyle::ssCross, QPen(theme.bad, 2), Qt::NoBrush, 8});
}

void Chart::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        applyTheme();
        redraw();
    }
    QFrame::changeEvent(event);
}

void Chart::leaveEvent(QEvent*)
{
    showReadout({});
}

void Chart::showEvent(QShowEvent*)
{
    redraw();
}

} // namespace truestep
