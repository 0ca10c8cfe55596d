#include "gui/setup/length_histogram.h"

#include "contract/plan.h"
#include "gui/common/theme.h"
#include "report/run_text.h"

#include <QPainter>

namespace truestep {

LengthHistogram::LengthHistogram()
{
    setMinimumHeight(5 * fontMetrics().height());
    setAccessibleName(tr("Histogram of token lengths"));
}

void LengthHistogram::setLengths(const std::map<std::int64_t, std::int64_t>& lengths, std::int64_t limit)
{
    m_bins.clear();
    m_limit = limit;
    m_longest = lengths.empty() ? 0 : lengths.rbegin()->first;
    // A few giants, or a limit far away, must not squeeze the rest into one bin.
    const std::int64_t span = limit > 2 * m_longest ? m_longest : std::clamp(m_longest, limit, 3 * limit);
    constexpr std::int64_t mostBins = 48;
    m_width = std::max<std::int64_t>(divideRoundingUp(span, mostBins), 1);
    m_limitBins = divideRoundingUp(limit, m_width);
    m_bins.resize(lengths.empty() ? 0 : divideRoundingUp(span, m_width) + 1);
    for (const auto& [length, count] : lengths)
        m_bins[std::clamp((length - 1) / m_width, length > limit ? m_limitBins : 0, std::ssize(m_bins) - 1)] += count;
    update();
}

void LengthHistogram::paintEvent(QPaintEvent* /*event*/)
{
    if (m_bins.empty())
        return;
    const Theme& theme = Theme::current();
    const int line = fontMetrics().height();
    const QRectF plot = rect().adjusted(0, line + 2, 0, -line - 2);
    const double binWidth = plot.width() / static_cast<double>(m_bins.size());
    const auto xOf = [&](std::int64_t bin) { return plot.left() + binWidth * static_cast<double>(bin); };
    const auto tallest = static_cast<double>(std::ranges::max(m_bins));

    QPainter painter(this);
    for (std::int64_t bin = 0; bin < std::ssize(m_bins); ++bin) {
        // A single example must still show.
        const double height =
            m_bins[bin] > 0 ? std::max(2.0, plot.height() * static_cast<double>(m_bins[bin]) / tallest) : 0;
        painter.fillRect(QRectF(xOf(bin), plot.bottom() - height, binWidth - 1, height),
                         bin < m_limitBins ? theme.accent : theme.bad);
    }
    painter.setPen(theme.muted);
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    const std::int64_t end = m_width * std::ssize(m_bins);
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, countText(0));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight,
                     (m_longest > end ? tr("%1+ tokens") : tr("%1 tokens")).arg(countText(end)));

    const bool inSight = m_limitBins < std::ssize(m_bins);
    const double mark = inSight ? xOf(m_limitBins) : plot.right();
    painter.setPen(QPen(theme.text, 1, Qt::DashLine));
    if (inSight)
        painter.drawLine(QPointF(mark, 0), QPointF(mark, plot.bottom()));
    painter.drawText(QRectF(0, 0, mark - 4, line), Qt::AlignRight,
                     (inSight ? tr("limit %1") : tr("limit %1 →")).arg(countText(m_limit)));
}

} // namespace truestep
