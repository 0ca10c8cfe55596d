#pragma once

#include "contract/devices.h"
#include "gui/setup/choice_box.h"

#include <QCoreApplication>

class QActionGroup;
class QMenu;

namespace truestep {

/// The editor of `devices`: a list of the usual values and of the cards, of which several can be checked. It also
/// shows any other value, such as a file's `cpu,cpu`.
class DeviceBox : public ChoiceBox {
    Q_DECLARE_TR_FUNCTIONS(DeviceBox)

public:
    explicit DeviceBox(std::function<void()> changed);

    /// As in a file.
    const std::string& value() const { return m_value; }
    void setValue(const std::string& value);
    void setCards(const std::vector<GpuCard>& cards);

    void showPopup() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString titleOf(const std::string& value) const;
    void addChoice(const std::string& value);
    void addCard(const GpuCard& card);
    void toggleCard(const std::string& device);
    void showValue();

    std::function<void()> m_changed;
    std::string m_value;
    /// The last value that the list cannot compose, which stays on offer.
    std::string m_other;
    std::vector<GpuCard> m_cards;
    QMenu* m_menu;
    /// The entries that are not cards.
    QActionGroup* m_choices;
};

} // namespace truestep
