#include "gui/common/theme.h"

#include "runlog/run_log.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace truestep {
namespace {

bool darkThemeChosen = false;

QByteArray resourceBytes(const QString& path)
{
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.card, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.muted);
    }
    palette.setColor(QPalette::Base, theme.card);
    palette.setColor(QPalette::ToolTipBase, theme.card);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.selection);
    return palette;
}

} // namespace

const Theme& Theme::of(bool dark)
{
    static const Theme light{false,    0xf4f5f7, 0xffffff, 0xd9dde3, 0x1c2128, 0x626b77,
                             0x0b6bcb, 0xffffff, 0xd6e7fa, 0x15794f, 0xc22f2f, 0xd95f02};
    static const Theme night{true,     0x15181d, 0x1f232a, 0x373d47, 0xe6e9ee, 0x9aa3af,
                             0x5aa9f5, 0x0d1b2a, 0x24405e, 0x55c795, 0xf58585, 0xf5a142};
    return dark ? night : light;
}

const Theme& Theme::current()
{
    return of(darkThemeChosen);
}

void Theme::apply(bool dark)
{
    darkThemeChosen = dark;
    const Theme& theme = current();
    QString sheet = resourceBytes(":/window.qss");
    const QList<std::pair<const char*, QColor>> colors{{"@window", theme.window},     {"@card", theme.card},
                                                       {"@border", theme.border},     {"@text", theme.text},
                                                       {"@muted", theme.muted},       {"@accent", theme.accent},
                                                       {"@onAccent", theme.onAccent}, {"@selection", theme.selection},
                                                       {"@bad", theme.bad},           {"@contrast", theme.contrast}};
    for (const auto& [name, color] : colors)
        sheet.replace(name, color.name());
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(theme));
    qApp->setStyleSheet(sheet);
}

bool Theme::systemIsDark()
{
    return QApplication::palette().window().color().lightnessF() < 0.5F;
}

QColor Theme::stateColor(RunState state) const
{
    if (state == RunState::Finished)
        return good;
    if (state == RunState::Failed || state == RunState::Interrupted)
        return bad;
    return state == RunState::Running || state == RunState::Preparing ? accent : muted;
}

QColor Theme::runColor(std::int64_t hue) const
{
    // After Okabe and Ito, and Paul Tol.
    constexpr std::array<QRgb, 8> onLight{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7,
                                          0xe69f00, 0x56b4e9, 0x882255, 0x999933};
    constexpr std::array<QRgb, 8> onDark{0x56b4e9, 0xf5853f, 0x2fc59a, 0xe08fbd,
                                         0xf0e442, 0x9d93f0, 0xee6677, 0xa8b84a};
    const QColor color = (dark ? onDark : onLight).at(hue % 8);
    return hue / 8 % 3 == 0             ? color
           : (hue / 8 % 3 == 1) != dark ? color.darker(dark ? 125 : 140)
                                        : color.lighter(dark ? 135 : 120);
}

QColor Theme::faded(const QColor& color, float share) const
{
    return QColor::fromRgbF(std::lerp(card.redF(), color.redF(), share),
                            std::lerp(card.greenF(), color.greenF(), share),
                            std::lerp(card.blueF(), color.blueF(), share));
}

QPixmap swatch(const QColor& color, bool filled)
{
    const QString key = color.name() + (filled ? "dot" : "ring");
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(24, 24);
    pixmap.setDevicePixelRatio(2);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(filled ? color : Qt::transparent);
    painter.drawEllipse(QPointF(6, 6), 4.5, 4.5);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

QIcon themedIcon(const QString& name, const QColor& color)
{
    QPixmap pixmap(128, 128);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(resourceBytes(":/icons/" + name + ".svg").replace("currentColor", color.name().toLatin1()))
        .render(&painter);
    painter.end();
    return pixmap;
}

} // namespace truestep
