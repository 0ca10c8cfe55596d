#include "gui/charts/chart.h"

#include "gui/charts/plot.h"
#include "gui/common/widgets.h"
#include "report/run_text.h"

namespace truestep {
namespace {

/// The point nearest to the position, or the latest. Nothing if the curve does not reach that far.
std::optional<size_t> pointAt(const Curve* curve, std::optional<double> x)
{
    if (!curve)
        return {};
    const double end = curve->positions()[curve->size() - 1];
    if (x && !(*x <= end + std::abs(end) * 0.02))
        return {};
    size_t index = x ? std::min(curve->positions().nearest(*x), curve->size() - 1) : curve->size() - 1;
    // Other tools log some steps without a loss.
    for (int tries = 0; tries < 8 && index > 0 && std::isnan(curve->value(index)); ++tries)
        --index;
    return index;
}

} // namespace

Chart::Chart(Requests requests)
    : m_requests(std::move(requests)), m_plot(new Plot), m_title(makeLabel({}, "heading")),
      m_readout(makeLabel({}, "muted"))
{
    setProperty("role", "card");
    setLayout(column({row({m_title, {m_readout, 1}}), {m_plot, 1}}, 0));
    layout()->setContentsMargins(10, 6, 10, 4);
    m_title->setMinimumWidth(1);
    m_readout->setObjectName("readout");
    m_readout->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // So that a new text lays nothing out again.
    m_readout->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_plot->setMinimumSize(120, 9 * fontMetrics().height());
    m_plot->setFocusPolicy(Qt::TabFocus);
    m_plot->installEventFilter(this);
}

void Chart::setFigure(const Figure& figure)
{
    setObjectName(QString::fromStdString(figure.curve));
    m_title->setText(figure.title);
    m_plot->setAccessibleName(figure.title);
    m_plot->setFigure(figure);
    showReadout();
}

const Figure& Chart::figure() const
{
    return m_plot->figure();
}

QWidget* Chart::canvas() const
{
    return m_plot;
}

void Chart::setCursorAt(std::optional<double> x)
{
    m_plot->setCursorAt(m_cursor = x);
    showReadout();
}

QString Chart::valueText(const Figure& figure, const Trace& trace, std::optional<double> x)
{
    const Curve* curve = curveOf(figure, trace);
    const auto index = pointAt(curve, x);
    if (!index)
        return {};
    return std::isinf(curve->value(*index)) ? tr("not finite") : RunText::metric(figure.curve, curve->value(*index));
}

void Chart::showReadout()
{
    const Figure& shown = figure();
    std::vector<std::pair<float, const Trace*>> values;
    QString step;
    for (const Trace& trace : shown.traces) {
        const Curve* curve = curveOf(shown, trace);
        if (const auto index = pointAt(curve, m_cursor); index && !std::isnan(curve->value(*index))) {
            values.emplace_back(curve->value(*index), &trace);
            if (step.isEmpty())
                step = sumText(trace.curves->stepsOf(trace.curve.empty() ? shown.curve : trace.curve)[*index]);
        }
    }
    QStringList texts;
    const bool listed = values.size() <= 2;
    for (const auto& [value, trace] : listed ? values : std::vector{std::ranges::min(values), std::ranges::max(values)})
        texts << valueText(shown, *trace, m_cursor);
    const QString text = texts.join(listed ? " · " : " … ");
    m_readout->setText(m_cursor && !values.empty() ? tr("%1 at step %2").arg(text, step) : text);
}

bool Chart::eventFilter(QObject*, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove: onMouse(*static_cast<QMouseEvent*>(event)); return true;
    case QEvent::Wheel: event->setAccepted(onWheel(*static_cast<QWheelEvent*>(event))); return true;
    case QEvent::KeyPress: return onKey(*static_cast<QKeyEvent*>(event));
    case QEvent::Leave: m_requests.point(figure(), {}); return false;
    default: return false;
    }
}

void Chart::onMouse(const QMouseEvent& event)
{
    const double pixel = event.position().x();
    if (event.type() == QEvent::MouseMove) {
        m_dragged = m_dragged || (event.buttons() == Qt::LeftButton && std::abs(pixel - m_grip) > 4);
        if (m_dragged && event.buttons() == Qt::LeftButton)
            pan(m_plot->positionAt(std::exchange(m_grip, pixel)) - m_plot->positionAt(pixel));
        else
            m_requests.point(figure(), m_plot->positionAt(pixel));
    } else if (event.button() != Qt::LeftButton) {
        return;
    } else if (event.type() != QEvent::MouseButtonRelease) {
        m_grip = pixel;
        m_dragged = false;
    } else if (!m_dragged) {
        pick(m_plot->positionAt(pixel - 3), m_plot->positionAt(pixel + 3));
    }
}

bool Chart::onWheel(const QWheelEvent& event)
{
    // Alone, the wheel scrolls the grid.
    if (!event.modifiers().testFlag(Qt::ControlModifier))
        return false;
    zoom(std::pow(0.75, event.angleDelta().y() / 120.0), m_plot->positionAt(event.position().x()));
    return true;
}

bool Chart::onKey(const QKeyEvent& event)
{
    const auto [from, to] = m_plot->shownRange();
    const double here = std::clamp(m_cursor.value_or((from + to) / 2), from, to);
    const double stride = (to - from) / 50;
    const double direction = event.key() == Qt::Key_Left ? -1 : 1;
    switch (event.key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(0.5, here); break;
    case Qt::Key_Minus: zoom(2, here); break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        if (here + direction * stride < from || here + direction * stride > to)
            pan(direction * stride);
        m_requests.point(figure(), here + direction * stride);
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter: pick(here - stride / 2, here + stride / 2); break;
    default: return false;
    }
    return true;
}

void Chart::zoom(double factor, double around)
{
    const auto [from, to] = m_plot->shownRange();
    const auto [first, last] = wholeRange(figure().traces);
    if ((to - from) * factor >= last - first)
        m_requests.show({});
    else if ((to - from) * factor > (last - first) * 1e-8)
        m_requests.show(AxisRange{around + (from - around) * factor, around + (to - around) * factor});
}

void Chart::pan(double distance)
{
    const auto [from, to] = m_plot->shownRange();
    m_requests.show(AxisRange{from + distance, to + distance});
}

void Chart::pick(double from, double to) const
{
    std::optional<std::tuple<bool, float, RunId, double>> highest;
    for (const Trace& trace : figure().traces) {
        const Curve* curve = curveOf(figure(), trace);
        if (!curve || (figure().curve != step_curve::loss && figure().curve != step_curve::gradNorm))
            continue;
        const size_t index = curve->peak(from, to);
        const std::tuple point{curve->positions()[curve->size() - 1] >= from, curve->value(index), trace.run,
                               trace.curves->stepsOf(figure().curve)[index]};
        highest = std::max(highest.value_or(point), point);
    }
    if (highest)
        m_requests.pick(std::get<2>(*highest), std::llround(std::get<3>(*highest)));
}

void Chart::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Save chart…"), this, [this] { m_requests.save(figure()); });
    menu->popup(event->globalPos());
}

} // namespace truestep
