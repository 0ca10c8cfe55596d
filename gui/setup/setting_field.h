#pragma once

#include "contract/devices.h"
#include "settings/settings.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;
class QPushButton;

namespace truestep {

/// One setting's label and editor. The editor's object name is the setting's key.
class SettingField : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SettingField)

public:
    struct Offer {
        QString value;
        QString title;
        QString remark;
    };

    SettingField(const Setting& setting, const std::function<void()>& changed);

    const Setting& setting() const { return m_setting; }
    /// As in a file. In the editor, numbers follow the locale.
    std::string text() const;
    void setText(const std::string& text);
    /// What an empty field stands for.
    void setPlaceholder(const QString& text);
    /// Only a mark: a message here would move the other fields while the user types.
    void setInvalid(bool invalid);
    /// A few words beside the label. The `reason` for them joins the tooltip.
    void setNote(const QString& text, const QString& reason = {});
    /// Values to pick from a menu, and to complete what is typed.
    void offer(const QList<Offer>& offers, const std::function<void(const QString&)>& chosen);
    /// Only for the field of `devices`.
    void offerCards(const std::vector<GpuCard>& cards);
    void browse();

private:
    QWidget* makeEditor(const std::function<void()>& changed);

    const Setting& m_setting;
    std::function<QString()> m_read;
    std::function<void(const QString&)> m_write;
    QWidget* m_editor;
    QLabel* m_note;
    QPushButton* m_offers = nullptr;
};

} // namespace truestep
