#include "gui/style/theme.h"

#include "runlog/run_log.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPalette>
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

const Theme& Theme::current()
{
    static const Theme light{false,    0xf4f5f7, 0xffffff, 0xd9dde3, 0x1c2128, 0x626b77,
                             0x0b6bcb, 0xffffff, 0xd6e7fa, 0x15794f, 0xc22f2f, 0xd95f02};
    static const Theme night{true,     0x15181d, 0x1f232a, 0x373d47, 0xe6e9ee, 0x9aa3af,
                             0x5aa9f5, 0x0d1b2a, 0x24405e, 0x55c795, 0xf58585, 0xf5a142};
    return darkThemeChosen ? night : light;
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

QColor Theme::stateColor(const std::string& state) const
{
    if (state == run_state::finished)
        return good;
    if (state == run_state::failed || state == run_state::interrupted)
        return bad;
    return state == run_state::running || state == run_state::preparing ? accent : muted;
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
