#include "gui/setup/setting_field.h"

#include "gui/common/widgets.h"
#include "gui/setup/device_box.h"
#include "report/run_text.h"

#include <QCheckBox>
#include <QCompleter>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QStyle>

namespace truestep {

SettingField::SettingField(const Setting& setting, const std::function<void()>& changed)
    : m_setting(setting), m_editor(makeEditor(changed)), m_note(makeLabel({}, "series"))
{
    QLabel* label = makeLabel(translated(setting.label), "muted");
    label->setBuddy(m_editor);
    m_editor->setObjectName(setting.key);
    m_editor->setAccessibleName(label->text());
    setNote({});
    setFocusProxy(m_editor);

    QBoxLayout* editors = row({{m_editor, 1}}, 6);
    if (setting.path == Setting::Path::FolderOrHubId) {
        editors->addWidget(m_offers = makeButton(tr("Local"), "offers"));
        m_offers->setMenu(new QMenu(m_offers));
        m_offers->hide();
    }
    if (setting.path != Setting::Path::None) {
        QPushButton* button =
            makeButton(setting.path == Setting::Path::DataFiles ? tr("Browse…") : tr("Folder…"), "browse");
        connect(button, &QPushButton::clicked, this, &SettingField::browse);
        editors->addWidget(button);
    }
    m_note->setObjectName(QString(setting.key) + "_note");
    setLayout(column({row({label, Stretch(), m_note}), editors}, 3));
}

QWidget* SettingField::makeEditor(const std::function<void()>& changed)
{
    if (m_setting.isSwitch()) {
        auto* box = new QCheckBox(tr("On"));
        m_read = [box] { return box->isChecked() ? "true" : "false"; };
        m_write = [box](const QString& text) { box->setChecked(text == "true"); };
        connect(box, &QCheckBox::toggled, this, changed);
        return box;
    }
    if (&m_setting == &findSetting("devices")) {
        auto* box = new DeviceBox(changed);
        m_read = [box] { return QString::fromStdString(box->value()); };
        m_write = [box](const QString& text) { box->setValue(text.toStdString()); };
        return box;
    }
    if (!m_setting.choices.empty()) {
        auto* box = new ChoiceBox;
        if (m_setting.isChosen())
            box->addItem(tr("Automatic"), "auto");
        for (const Setting::Choice& choice : m_setting.choices)
            box->addItem(translated(choice.label), choice.value);
        m_read = [box] { return box->currentData().toString(); };
        m_write = [box](const QString& text) { box->setCurrentIndex(box->findData(text)); };
        connect(box, &QComboBox::currentIndexChanged, this, changed);
        return box;
    }
    auto* line = new QLineEdit;
    line->setMaxLength(std::numeric_limits<int>::max()); // A list of lines may be long.
    line->setAcceptDrops(false);                         // The window sorts dropped files itself.
    m_read = [line] { return line->text(); };
    m_write = [line](const QString& text) { line->setText(text); };
    connect(line, &QLineEdit::textChanged, this, changed);
    return line;
}

std::string SettingField::text() const
{
    QString typed = m_read();
    if (m_setting.isText())
        return typed.toStdString();
    // QLocale would read a German's pasted 0.001 as 1.
    const QString group = QLocale().groupSeparator();
    const QRegularExpression grouped(
        QString(R"(\A\s*[1-9]\d{0,2}(%1\d{3})+\s*\z)").arg(QRegularExpression::escape(group)));
    return (grouped.match(typed).hasMatch() ? typed.remove(group) : typed.replace(QLocale().decimalPoint(), "."))
        .toStdString();
}

void SettingField::setText(const std::string& text)
{
    QString shown = QString::fromStdString(text);
    m_write(m_setting.isText() ? shown : shown.replace(".", QLocale().decimalPoint()));
}

void SettingField::browse()
{
    const bool file = m_setting.path == Setting::Path::DataFiles;
    FileQuestion{file ? FileQuestion::Kind::Open : FileQuestion::Kind::Folder, translated(m_setting.label),
                 file ? dataFileFilters() : QStringList(), m_read()}
        .ask(window(), m_write);
}

void SettingField::setNote(const QString& text, const QString& reason)
{
    setToolTip(QString("<p>%1</p><p>%2</p><code>%3</code>")
                   .arg(translated(m_setting.help).toHtmlEscaped(), reason.toHtmlEscaped(), m_setting.key));
    m_note->setText(text);
}

void SettingField::offer(const QList<Offer>& offers, const std::function<void(const QString&)>& chosen)
{
    QStringList values;
    m_offers->menu()->clear();
    for (const Offer& each : offers) {
        values << each.value;
        m_offers->menu()->addAction(withoutMnemonics(each.title, 80) + '\t' + each.remark, this,
                                    [chosen, value = each.value] { chosen(value); });
    }
    m_offers->setHidden(offers.isEmpty());

    auto* line = static_cast<QLineEdit*>(m_editor);
    auto* completer = new QCompleter(values, line);
    completer->setFilterMode(Qt::MatchContains);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    line->setCompleter(completer);
}

void SettingField::offerCards(const std::vector<GpuCard>& cards)
{
    static_cast<DeviceBox*>(m_editor)->setCards(cards);
}

void SettingField::setPlaceholder(const QString& text)
{
    m_editor->setProperty("placeholderText", text);
}

void SettingField::setInvalid(bool invalid)
{
    if (invalid == m_editor->property("invalid").toBool())
        return;
    m_editor->setProperty("invalid", invalid);
    m_editor->style()->polish(m_editor);
}

} // namespace truestep
