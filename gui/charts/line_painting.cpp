#include "gui/charts/line_painting.h"

#include <QPainter>

#include <cwchar>

namespace truestep {
namespace {

/// What a line covers of one column of pixels.
struct Span {
    float top = HUGE_VALF;
    float bottom = -HUGE_VALF;
};

struct Stroke {
    QRgb color;
    bool soft;
    /// One for each column.
    std::vector<Span> spans;
};

struct Corner {
    double x;
    Span span;
};

Corner cornerOf(const Curve::Knot& knot, bool smoothed, const Projection& projection)
{
    const Curve::Extent& extent = knot.extent;
    return {projection.across(knot.x),
            {static_cast<float>(projection.down(smoothed ? extent.smoothHigh : extent.high)),
             static_cast<float>(projection.down(smoothed ? extent.smoothLow : extent.low))}};
}

Span spanBetween(const Corner& from, const Corner& to, double x)
{
    const auto share = static_cast<float>(to.x > from.x ? std::clamp((x - from.x) / (to.x - from.x), 0.0, 1.0) : 1);
    return {from.span.top + (to.span.top - from.span.top) * share,
            from.span.bottom + (to.span.bottom - from.span.bottom) * share};
}

Span joined(Span a, Span b)
{
    return {std::min(a.top, b.top), std::max(a.bottom, b.bottom)};
}

std::vector<Span> spansOf(const Line& line, bool smoothed, const Projection& projection, int width)
{
    std::vector<Span> spans(width);
    Corner from = line.knots.empty() ? Corner() : cornerOf(line.knots[0], smoothed, projection);
    for (const Curve::Knot& knot : line.knots) {
        const Corner to = cornerOf(knot, smoothed, projection);
        const int first = static_cast<int>(std::clamp<double>(from.x, 0, width));
        const int last = to.x < 0 ? -1 : static_cast<int>(std::min<double>(to.x, width - 1));
        Span left = from.x >= 0 ? from.span : spanBetween(from, to, 0);
        for (int column = first; column <= last; ++column) {
            const Span right = column + 1 >= to.x ? to.span : spanBetween(from, to, column + 1);
            spans[column] = joined(spans[column], joined(std::exchange(left, right), right));
        }
        from = to;
    }
    return spans;
}

/// All faint ones first.
std::vector<Stroke> strokesOf(const std::vector<Line>& lines, const Projection& projection, int width)
{
    // Among many lines, soft edges would not be seen.
    const bool few = lines.size() <= 12;
    std::vector<Stroke> strokes;
    for (const bool smoothed : {false, true}) {
        for (const Line& line : lines) {
            if (const QColor& color = smoothed ? line.strong : line.faint; color.isValid())
                strokes.push_back({color.rgb(), smoothed && few, spansOf(line, smoothed, projection, width)});
        }
    }
    return strokes;
}

QRgb blended(QRgb below, QRgb color, float share)
{
    const auto weight = static_cast<unsigned>(share * 256);
    const auto mix = [&](QRgb mask) {
        return (((color & mask) * weight + (below & mask) * (256 - weight)) >> 8U) & mask;
    };
    return 0xff000000U | mix(0xff00ffU) | mix(0x00ff00U);
}

void fillPixels(QRgb* first, int count, QRgb color)
{
    // Most spans are a pixel or three.
    if (count > 0 && count <= 3)
        first[0] = first[count / 2] = first[count - 1] = color;
    else
        std::wmemset(reinterpret_cast<wchar_t*>(first), static_cast<wchar_t>(color), count);
}

/// `pixels` is a column, with room for one more at its end.
void paintSpan(QRgb* pixels, int height, Span span, float halfWidth, const Stroke& stroke)
{
    const float top = std::max(span.top - halfWidth, 0.0F);
    const float bottom = std::min(span.bottom + halfWidth, static_cast<float>(height));
    if (!(top < bottom))
        return;
    const int first = static_cast<int>(top);
    const int last = static_cast<int>(bottom);
    if (!stroke.soft || first == last)
        return fillPixels(pixels + first, std::max(last - first, 1), stroke.color);
    pixels[first] = blended(pixels[first], stroke.color, static_cast<float>(first + 1) - top);
    pixels[last] = blended(pixels[last], stroke.color, bottom - static_cast<float>(last));
    fillPixels(pixels + first + 1, last - first - 1, stroke.color);
}

/// Gives steep stretches the width of flat ones, and soft edges.
void paintHalo(QRgb* pixels, int height, const Stroke& stroke, int column, float strength)
{
    const Span own = stroke.spans[column];
    for (const int beside : {column - 1, column + 1}) {
        if (beside < 0 || beside >= std::ssize(stroke.spans) || own.top > own.bottom)
            continue;
        const Span span = stroke.spans[beside];
        const float length = span.bottom - span.top;
        for (int y = static_cast<int>(std::clamp<float>(span.top, 0, static_cast<float>(height)));
             y < height && static_cast<float>(y) < span.bottom; ++y) {
            const float distance =
                std::max({own.top - static_cast<float>(y), static_cast<float>(y) - own.bottom, 0.0F});
            pixels[y] =
                blended(pixels[y], stroke.color, std::clamp(strength - 0.8F * distance / (length + 1), 0.0F, 1.0F));
        }
    }
}

/// Cut to the area, since SVG files of Qt have no clipping.
std::vector<Corner> visibleCorners(const Line& line, bool smoothed, const Projection& projection)
{
    std::vector<Corner> corners;
    corners.reserve(line.knots.size());
    for (const Curve::Knot& knot : line.knots)
        corners.push_back(cornerOf(knot, smoothed, projection));
    const QRectF& area = projection.area;
    if (corners.size() > 1 && corners[0].x < area.left())
        corners[0] = {area.left(), spanBetween(corners[0], corners[1], area.left())};
    if (corners.size() > 1 && corners.back().x > area.right())
        corners.back() = {area.right(), spanBetween(corners.rbegin()[1], corners.back(), area.right())};
    return corners;
}

} // namespace

double Projection::down(double value) const
{
    const double share = logScale ? std::log(std::max(value, 1e-300) / y.first) / std::log(y.second / y.first)
                                  : (value - y.first) / (y.second - y.first);
    return area.bottom() - std::clamp(share, -50.0, 50.0) * area.height();
}

void rasterizeLines(QImage& image, const std::vector<Line>& lines, const Projection& projection,
                    const QColor& background)
{
    const std::vector<Stroke> strokes = strokesOf(lines, projection, image.width());
    const auto scale = static_cast<float>(image.devicePixelRatio());

    // A strip of columns at a time, each of them in a row of memory, which stays in the cache.
    constexpr int strip = 16;
    const int height = image.height();
    const std::ptrdiff_t stride = height + 1;
    std::vector<QRgb> pixels(strip * stride);
    auto* const rows = reinterpret_cast<QRgb*>(image.bits());
    const std::ptrdiff_t width = image.width();
    for (int left = 0; left < width; left += strip) {
        const int count = std::min(strip, image.width() - left);
        fillPixels(pixels.data(), static_cast<int>(pixels.size()), background.rgb());
        for (const Stroke& stroke : strokes) {
            for (int column = 0; column < count; ++column) {
                if (stroke.soft)
                    paintHalo(&pixels[column * stride], height, stroke, left + column, 0.25F + 0.45F * scale);
                paintSpan(&pixels[column * stride], height, stroke.spans[left + column],
                          scale * (stroke.soft ? 0.7F : 0.5F), stroke);
            }
        }
        for (int y = 0; y < height; ++y) {
            for (int column = 0; column < count; ++column)
                rows[y * width + left + column] = pixels[column * stride + y];
        }
    }
}

void paintLines(QPainter& painter, const std::vector<Line>& lines, const Projection& projection)
{
    const auto point = [&](double x, double y) {
        return QPointF(std::round(x * 10) / 10,
                       std::round(std::clamp(y, projection.area.top(), projection.area.bottom()) * 10) / 10);
    };
    for (const Line& line : lines) {
        const std::vector<Corner> corners = visibleCorners(line, false, projection);
        QPolygonF band(2 * std::ssize(corners));
        for (qsizetype index = 0; index < std::ssize(corners); ++index) {
            band[index] = point(corners[index].x, corners[index].span.top);
            band.rbegin()[index] = point(corners[index].x, corners[index].span.bottom);
        }
        painter.setPen(QPen(line.faint, 0.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(line.faint);
        painter.drawPolygon(band);
    }
    for (const Line& line : lines) {
        QPolygonF path;
        for (const auto& [x, span] :
             line.strong.isValid() ? visibleCorners(line, true, projection) : std::vector<Corner>()) {
            const bool falling = path.isEmpty() || path.back().y() < span.top;
            path << point(x, falling ? span.top : span.bottom);
            if (span.bottom - span.top > 1)
                path << point(x, falling ? span.bottom : span.top);
        }
        painter.setPen(QPen(line.strong, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(path);
    }
}

void paintPoints(QPainter& painter, const std::vector<Line>& lines, const Projection& projection)
{
    painter.setPen(Qt::NoPen);
    for (const Line& line : lines) {
        painter.setBrush(line.strong);
        for (const Curve::Knot& knot : std::span(line.knots).first(line.showsPoints ? line.knots.size() : 0)) {
            if (const QPointF place(projection.across(knot.x), projection.down(knot.extent.smoothHigh));
                projection.area.contains(place))
                painter.drawEllipse(place, 2.6, 2.6);
        }
    }
}

} // namespace truestep
