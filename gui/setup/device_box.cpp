#include "gui/setup/device_box.h"

#include "gui/common/widgets.h"
#include "report/device_text.h"
#include "report/run_text.h"
#include "settings/settings.h"

#include <QActionGroup>
#include <QMenu>

namespace truestep {
namespace {

constexpr std::array usualDevices{"auto", anyDevice, "cpu"};

/// None for a text that does not parse, which the form reports.
std::vector<std::string> devicesNamedIn(const std::string& value)
{
    try {
        return deviceList(value);
    } catch (const Error&) {
        return {};
    }
}

/// Stays open after the space bar, and after a click on a card.
class DeviceMenu : public QMenu {
public:
    using QMenu::QMenu;

protected:
    void mouseReleaseEvent(QMouseEvent* event) override
    {
        if (QAction* action = actionAt(event->position().toPoint()); isUsableCard(action))
            action->trigger();
        else
            QMenu::mouseReleaseEvent(event);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (activeAction() && event->key() == Qt::Key_Space)
            activeAction()->trigger();
        else if (isUsableCard(activeAction()) && enter && activeAction()->isChecked())
            close(); // Enter confirms, so it must not undo the space bar.
        else
            QMenu::keyPressEvent(event);
    }

private:
    static bool isUsableCard(const QAction* action)
    {
        return action && action->isEnabled() && action->isCheckable() && !action->actionGroup();
    }
};

} // namespace

DeviceBox::DeviceBox(std::function<void()> changed)
    : m_changed(std::move(changed)), m_menu(new DeviceMenu(this)), m_choices(new QActionGroup(this))
{
    addItem({}); // The one that shows the value.
    m_choices->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    m_menu->setToolTipsVisible(true);
    // Or else a click on the box would close the list and open it again.
    m_menu->setAttribute(Qt::WA_NoMouseReplay);
    connect(m_menu, &QMenu::aboutToHide, this, &QComboBox::hidePopup);
}

void DeviceBox::setValue(const std::string& value)
{
    const bool changed = std::exchange(m_value, value) != value;
    showValue();
    if (changed)
        m_changed();
}

void DeviceBox::setCards(const std::vector<GpuCard>& cards)
{
    m_cards = cards;
    showValue();
}

QString DeviceBox::titleOf(const std::string& value) const
{
    const std::vector<std::string> devices = devicesNamedIn(value);
    if (value == "auto")
        return tr("Automatic");
    if (value == anyDevice)
        return tr("Any free GPU");
    if (!devices.empty() && deviceKindOf(value) == DeviceKind::Cpu)
        return devices.size() == 1 ? tr("CPU") : tr("CPU, %1 workers").arg(devices.size());
    for (const GpuCard& card : m_cards) {
        if (devices == std::vector{card.device})
            return QString::fromStdString(card.device + " · " + card.gpu.name);
    }
    return QString::fromStdString(devices.empty() ? value : listText(devices));
}

void DeviceBox::showValue()
{
    setItemText(0, titleOf(m_value));
    const std::vector<std::string> named = devicesNamedIn(m_value);
    for (QAction* action : m_menu->actions()) {
        const std::string own = action->data().toString().toStdString();
        action->setChecked(action->actionGroup() ? own == m_value : std::ranges::count(named, own) > 0);
    }
}

void DeviceBox::showPopup()
{
    const std::vector<std::string> named = devicesNamedIn(m_value);
    const auto isCard = [&](const std::string& device) {
        return std::ranges::count(m_cards, device, &GpuCard::device) > 0;
    };
    if (std::ranges::count(usualDevices, m_value) == 0 && (named.empty() || !std::ranges::all_of(named, isCard)))
        m_other = m_value;

    m_menu->clear();
    for (const char* value : usualDevices)
        addChoice(value);
    if (!m_other.empty())
        addChoice(m_other);
    m_menu->addSeparator();
    for (const GpuCard& card : m_cards)
        addCard(card);
    showValue();

    m_menu->setMinimumWidth(width());
    m_menu->popup(mapToGlobal(QPoint(0, height())));
    const QList<QAction*> actions = m_menu->actions();
    const auto current =
        std::ranges::find_if(actions, [](const QAction* action) { return action->isChecked() && action->isEnabled(); });
    m_menu->setActiveAction(current != actions.end() ? *current : actions.first());
}

void DeviceBox::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)
        showPopup();
    else
        ChoiceBox::keyPressEvent(event);
}

void DeviceBox::addChoice(const std::string& value)
{
    QAction* action = m_menu->addAction(withoutMnemonics(titleOf(value), 80), this, [this, value] { setValue(value); });
    action->setData(QString::fromStdString(value));
    action->setActionGroup(m_choices);
    action->setCheckable(true);
}

void DeviceBox::addCard(const GpuCard& card)
{
    const QString device = QString::fromStdString(card.device);
    QAction* action =
        m_menu->addAction(withoutMnemonics((device.isEmpty() ? "" : device + " · ") + DeviceText::card(card), 80), this,
                          [this, device = card.device] { toggleCard(device); });
    action->setData(device);
    action->setCheckable(true);
    if (!card.problem)
        return;
    action->setEnabled(false);
    action->setText(action->text() + '\t' + translated(card.problem->summary));
    action->setToolTip(plainToolTip(DeviceText::problem(*card.problem)));
}

void DeviceBox::toggleCard(const std::string& device)
{
    const std::vector<std::string> before = devicesNamedIn(m_value);
    std::string value;
    for (const GpuCard& card : m_cards) {
        const bool wasChecked = std::ranges::count(before, card.device) > 0;
        if (!card.problem && wasChecked != (card.device == device))
            value += (value.empty() ? "" : ",") + card.device;
    }
    setValue(value.empty() ? "auto" : value);
}

} // namespace truestep
