#pragma once

#include <QComboBox>
#include <QStylePainter>
#include <QWheelEvent>

namespace truestep {

/// A list in the form. Scrolling past it must not change a setting, and its entries must not widen its column.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox()
    {
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setIconSize({1, 1}); // Room for an icon would make it taller than the other fields.
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    /// As QComboBox does, but with a long text elided.
    void paintEvent(QPaintEvent*) override
    {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect room = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, room.width() - 2);
        QStylePainter painter(this);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

} // namespace truestep
