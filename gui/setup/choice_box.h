#pragma once

#include <QComboBox>
#include <QWheelEvent>

namespace truestep {

/// A list in the form. Scrolling past it must not change a setting, and its entries must not widen its column.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox() { setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace truestep
