#include "gui/charts/plot.h"

#include "gui/charts/marks.h"
#include "gui/common/theme.h"
#include "report/run_text.h"

#include <QSvgGenerator>

namespace truestep {
namespace {

/// Short labels, with as many digits as tell them apart.
class Ticker : public QCPAxisTicker {
public:
    Ticker(int count, bool whole, bool percent) : m_whole(whole), m_percent(percent) { setTickCount(count); }

protected:
    double getTickStep(const QCPRange& range) override
    {
        double magnitude = 0;
        const double mantissa = getMantissa(range.size() / tickCount(), &magnitude);
        m_step = std::max(m_whole ? 1 : 0.0, magnitude * pickClosest(mantissa, {1, 2, 5, 10}));
        return m_step;
    }

    QString getTickLabel(double tick, const QLocale&, QChar, int) override
    {
        if (m_percent)
            return RunText::tr("%1%").arg(QLocale().toString(100 * tick, 'g', 5));
        if (std::abs(tick) < m_step / 2)
            return "0";
        for (const auto& [unit, letter] : {std::pair{1e9, "G"}, {1e6, "M"}, {1e3, "k"}}) {
            if (m_step >= unit / 10 && std::abs(tick) >= 10 * std::min(unit, 1e5) && std::abs(tick) < 1e12)
                return QLocale().toString(tick / unit, 'g', 6) + letter;
        }
        return m_whole && std::abs(tick) < 1e15 ? sumText(tick) : QLocale().toString(tick, 'g', 6).toLower();
    }

private:
    bool m_whole;
    bool m_percent;
    double m_step = 1;
};

QSharedPointer<QCPAxisTicker> valueTicker(const Figure& figure, AxisRange values, int height)
{
    const int count = std::clamp(height / 40, 3, 7);
    if (figure.logScale && values.second / values.first > 30) {
        auto ticker = QSharedPointer<QCPAxisTickerLog>::create();
        ticker->setTickCount(count);
        return ticker;
    }
    const MetricInfo* metric = findMetric(figure.curve);
    return QSharedPointer<Ticker>::create(count, false, metric && metric->scale == MetricInfo::Scale::Share);
}

/// Gives the height that title and legend take.
int paintCaption(QPainter& painter, const Figure& figure, int width, const Theme& theme)
{
    const auto plain = [](QString text) { return text.remove(QRegularExpression(R"(\p{C})")); };
    QFont font = painter.font();
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(theme.text);
    const int line = painter.fontMetrics().height() + 3;
    QPoint place(8, line);
    painter.drawText(place, plain(figure.title));
    font.setBold(false);
    painter.setFont(font);

    QList<std::pair<QString, QColor>> entries;
    for (const Trace& trace : figure.traces) {
        if (!trace.label.isEmpty() && entries.size() < 24)
            entries.append({painter.fontMetrics().elidedText(plain(trace.label), Qt::ElideMiddle, width - 40),
                            theme.runColor(trace.hue)});
    }
    if (figure.curve == step_curve::loss && figure.traces.size() == 1 && figure.traces[0].curves->find("eval/loss"))
        entries.append({RunText::metricTitle("eval/loss"), theme.text});
    place.setX(width);
    for (const auto& [label, color] : entries) {
        const int length = painter.fontMetrics().horizontalAdvance(label) + 36;
        place = place.x() + length > width ? QPoint(8, place.y() + line) : place;
        painter.fillRect(place.x(), place.y() - 5, 14, 3, color);
        painter.drawText(place + QPoint(19, 0), label);
        place.rx() += length;
    }
    return place.y() + 10;
}

} // namespace

class Plot::Layer : public QCPLayerable {
public:
    explicit Layer(Plot* plot) : QCPLayerable(plot, "background"), m_plot(plot) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter*) const override {}
    void draw(QCPPainter* painter) override { m_plot->drawLines(*painter); }

private:
    Plot* m_plot;
};

Plot::Plot()
{
    new Layer(this); // The plot owns it.
    axisRect()->setAutoMargins(QCP::msNone);
    axisRect()->setMargins({fontMetrics().horizontalAdvance("0.000125") + 7, 4, 10, fontMetrics().height() + 8});
    setLocale(QLocale());
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setBasePen(Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setNumberFormat("g");
        axis->setLabelPadding(0);
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    xAxis->grid()->setVisible(false);
}

void Plot::setFigure(Figure figure)
{
    m_figure = std::move(figure);
    m_stale = true;
    update();
}

void Plot::setCursorAt(std::optional<double> x)
{
    if (std::exchange(m_cursor, x) != x)
        update();
}

double Plot::positionAt(double pixel) const
{
    const auto [from, to] = shownRange();
    return std::lerp(from, to, (pixel - area().left()) / area().width());
}

void Plot::prepare(const Theme& theme)
{
    m_stale = false;
    m_theme = &theme;
    m_picture = {};
    const AxisRange x = shownRange();
    m_lines = linesOf(m_figure, x, std::max(area().width(), 1), theme);
    const auto values = valueRange(m_figure, m_lines, x);
    m_projection = {x, values.value_or(AxisRange{1, 2}), m_figure.logScale, area()};

    const XAxis along = m_figure.traces.empty() ? XAxis::Step : m_figure.traces[0].curves->axis();
    xAxis->setTicker(QSharedPointer<Ticker>::create(std::clamp(area().width() / 80, 3, 9),
                                                    along != XAxis::Epoch && along != XAxis::Time, false));
    xAxis->setRange(x.first, x.second);
    yAxis->setScaleType(m_figure.logScale ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    yAxis->setTicker(valueTicker(m_figure, m_projection.y, area().height()));
    yAxis->setRange(m_projection.y.first, m_projection.y.second);
    yAxis->setTickLabels(values.has_value());
    QColor grid = theme.muted;
    grid.setAlphaF(0.16F);
    yAxis->grid()->setPen(QPen(grid, 1));
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setTickLabelColor(theme.muted);
        axis->setLabelColor(theme.muted);
    }
}

void Plot::drawLines(QCPPainter& painter)
{
    if (m_stale || area().isEmpty())
        return;
    if (painter.modes().testFlag(QCPPainter::pmVectorized)) {
        paintLines(painter, m_lines, m_projection);
    } else {
        if (m_picture.devicePixelRatio() != devicePixelRatioF() || m_picture.isNull()) {
            m_picture = QImage(area().size() * devicePixelRatioF(), QImage::Format_RGB32);
            m_picture.setDevicePixelRatio(devicePixelRatioF());
            rasterizeLines(m_picture, m_lines,
                           {m_projection.x, m_projection.y, m_projection.logScale, m_picture.rect()}, m_theme->card);
        }
        painter.drawImage(area().topLeft(), m_picture);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintPoints(painter, m_lines, m_projection);
    paintMarks(painter, m_figure, m_projection, *m_theme);
}

void Plot::paintEvent(QPaintEvent*)
{
    if (m_stale)
        prepare(Theme::current());
    setBufferDevicePixelRatio(devicePixelRatioF());
    QCPPainter painter(this);
    painter.fillRect(rect(), m_theme->card);
    draw(&painter);
    if (const double x = m_cursor ? m_projection.across(*m_cursor) : -1; x >= area().left() && x <= area().right())
        painter.fillRect(QRectF(x, area().top(), 1, area().height()), m_theme->muted);
    if (hasFocus())
        painter.fillRect(0, height() - 2, width(), 2, m_theme->accent);
}

void Plot::resizeEvent(QResizeEvent*)
{
    setViewport(rect());
    m_stale = true;
}

void Plot::changeEvent(QEvent* event)
{
    m_stale = m_stale || event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange;
    QCustomPlot::changeEvent(event);
}

QByteArray Plot::svgOf(const Figure& figure, QSize size)
{
    const Theme& theme = Theme::of(false);
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(size);
    svg.setViewBox(QRect({}, size));
    svg.setResolution(96);
    svg.setTitle("Truestep");
    svg.setDescription({});
    QFont font("sans-serif");
    font.setPixelSize(12);

    QCPPainter painter(&svg);
    painter.setMode(QCPPainter::pmVectorized);
    painter.fillRect(svg.viewBox(), theme.card);
    painter.setFont(font);
    Plot plot;
    plot.axisRect()->setMargins({64, paintCaption(painter, figure, size.width(), theme), 16, 40});
    plot.setViewport(svg.viewBox());
    plot.setBackground(Qt::NoBrush);
    for (QCPAxis* axis : {plot.xAxis, plot.yAxis}) {
        axis->setTickLabelFont(font);
        axis->setLabelFont(font);
    }
    plot.xAxis->setLabel(RunText::axisTitle(figure.traces.at(0).curves->axis()));
    plot.m_figure = figure;
    plot.prepare(theme);
    plot.toPainter(&painter, size.width(), size.height());
    painter.end();
    return buffer.data();
}

} // namespace truestep
