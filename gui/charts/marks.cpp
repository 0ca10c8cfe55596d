#include "gui/charts/marks.h"

#include "gui/common/theme.h"
#include "tasks/metric_catalog.h"

#include <QPainter>
#include <ranges>

namespace truestep {
namespace {

class MarkPainter {
public:
    MarkPainter(QPainter& painter, const Projection& projection, const Theme& theme)
        : m_painter(painter), m_projection(projection), m_area(projection.area), m_theme(theme)
    {
    }

    void crosses(const Curve& curve)
    {
        m_painter.setPen(QPen(m_theme.bad, 1.6));
        const std::vector<size_t>& all = curve.notFinite();
        const auto placeOf = [&](size_t index) { return m_projection.across(curve.positions()[index]); };
        // A run that has diverged may have millions.
        for (auto each = std::ranges::lower_bound(all, m_area.left(), {}, placeOf);
             each != all.end() && placeOf(*each) <= m_area.right();) {
            const QPointF centre(placeOf(*each), m_area.top() + 5);
            m_painter.drawLine(centre + QPointF(-3, -3), centre + QPointF(3, 3));
            m_painter.drawLine(centre + QPointF(-3, 3), centre + QPointF(3, -3));
            each = std::ranges::lower_bound(each + 1, all.end(), centre.x() + 3, {}, placeOf);
        }
    }

    void epochs(const Trace& trace)
    {
        const std::int64_t count = trace.stepsPerEpoch > 0 ? trace.curves->tally().lastStep / trace.stepsPerEpoch : 0;
        if (count == 0 || !(placeOf(trace, trace.stepsPerEpoch) - placeOf(trace, 0) > 14))
            return;
        m_painter.setPen(QPen(m_theme.faded(m_theme.muted, 0.55F), 1, Qt::DotLine));
        const auto all = std::views::iota(std::int64_t{1}, count + 1);
        const auto endOf = [&](std::int64_t epoch) { return placeOf(trace, epoch * trace.stepsPerEpoch); };
        for (auto epoch = std::ranges::lower_bound(all, m_area.left(), {}, endOf);
             epoch != all.end() && shows(endOf(*epoch)); ++epoch)
            m_painter.drawLine(QLineF(endOf(*epoch), m_area.top(), endOf(*epoch), m_area.bottom()));
    }

    void events(const Trace& trace)
    {
        m_painter.setPen(Qt::NoPen);
        double lastCheckpoint = -HUGE_VAL;
        for (const RunEvent& event : trace.curves->events()) {
            const double x = placeOf(trace, event.step);
            if (event.kind == event_kind::checkpoint && std::abs(x - lastCheckpoint) > 4)
                shape(lastCheckpoint = x, m_area.bottom(), {{-4, 0}, {0, -6}, {4, 0}}, m_theme.muted);
            else if (event.kind == event_kind::resumed || event.kind == event_kind::branched)
                shape(x, m_area.bottom() - 13, {{-4, 0}, {0, -5}, {4, 0}, {0, 5}}, m_theme.contrast);
        }
        const Curve* best = trace.curves->find(bestStepMetric);
        if (!best || !(best->value(best->size() - 1) > 0))
            return;
        QPolygonF star;
        for (int corner = 0; corner < 10; ++corner)
            star << QLineF::fromPolar(corner % 2 == 0 ? 6 : 2.6, 90 + 36 * corner).p2();
        shape(placeOf(trace, std::llround(best->value(best->size() - 1))), m_area.top() + 7, star, m_theme.good);
    }

private:
    double placeOf(const Trace& trace, std::int64_t step) const
    {
        return m_projection.across(trace.curves->positionOf(step));
    }
    bool shows(double x) const { return x >= m_area.left() && x <= m_area.right(); }

    void shape(double x, double y, const QList<QPointF>& outline, const QColor& color)
    {
        m_painter.setBrush(color);
        if (shows(x))
            m_painter.drawPolygon(QPolygonF(outline).translated(x, y));
    }

    QPainter& m_painter;
    const Projection& m_projection;
    QRectF m_area;
    const Theme& m_theme;
};

} // namespace

void paintMarks(QPainter& painter, const Figure& figure, const Projection& projection, const Theme& theme)
{
    MarkPainter marks(painter, projection, theme);
    if (figure.traces.size() == 1) {
        marks.epochs(figure.traces[0]);
        if (figure.curve == step_curve::loss)
            marks.events(figure.traces[0]);
    }
    for (const Trace& trace : figure.traces) {
        if (const Curve* curve = curveOf(figure, trace))
            marks.crosses(*curve);
    }
}

} // namespace truestep
