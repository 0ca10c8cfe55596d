#pragma once

#include <QColor>
#include <QIcon>

namespace truestep {

enum class RunState : std::uint8_t;

struct Theme {
    bool dark;
    QColor window, card, border, text, muted, accent, onAccent, selection, good, bad;
    /// For a second series. It and `accent` stay apart for colour-blind readers.
    QColor contrast;

    static const Theme& of(bool dark);
    static const Theme& current();
    /// Sets the application's palette and style sheet. Widgets then get a palette change.
    static void apply(bool dark);
    /// Whether the desktop looks dark. Ask before the first `apply`.
    static bool systemIsDark();

    QColor stateColor(RunState state) const;
    /// The first eight stay apart for colour-blind readers. Later ones repeat them, lighter or darker.
    QColor runColor(std::int64_t hue) const;
    /// So much of the colour, on a card.
    QColor faded(const QColor& color, float share) const;
};

/// A dot or a ring, for a legend.
QPixmap swatch(const QColor& color, bool filled = true);
/// From resources/icons, drawn in `color`.
QIcon themedIcon(const QString& name, const QColor& color = Theme::current().muted);

} // namespace truestep
