#include "gui/setup/setting_field.h"

#include "gui/style/widgets.h"
#include "report/run_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QStyle>
#include <QWheelEvent>

namespace truestep {
namespace {

/// Scrolling the form past it must not change a setting.
class ChoiceBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

SettingField::SettingField(const Setting& setting, const std::function<void()>& changed)
    : m_setting(setting), m_editor(makeEditor(changed))
{
    QLabel* label = makeLabel(translated(setting.label), "muted");
    label->setBuddy(m_editor);
    m_editor->setObjectName(setting.key);
    m_editor->setAccessibleName(label->text());
    setToolTip(QString("<p>%1</p><code>%2</code>").arg(translated(setting.help).toHtmlEscaped(), setting.key));
    setFocusProxy(m_editor);

    QBoxLayout* editors = row({{m_editor, 1}}, 6);
    if (setting.path != Setting::Path::None)
        editors->addWidget(makeBrowseButton());
    setLayout(column({label, editors}, 3));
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
    if (!m_setting.choices.empty()) {
        auto* box = new ChoiceBox;
        for (const Setting::Choice& choice : m_setting.choices)
            box->addItem(translated(choice.label), choice.value);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_read = [box] { return box->currentData().toString(); };
        m_write = [box](const QString& text) { box->setCurrentIndex(box->findData(text)); };
        connect(box, &QComboBox::currentIndexChanged, this, changed);
        return box;
    }
    auto* line = new QLineEdit;
    m_read = [line] { return line->text(); };
    m_write = [line](const QString& text) { line->setText(text); };
    connect(line, &QLineEdit::textChanged, this, changed);
    return line;
}

QWidget* SettingField::makeBrowseButton()
{
    const bool file = m_setting.path == Setting::Path::File;
    QPushButton* button = makeButton(file ? tr("Browse…") : tr("Folder…"), "browse");
    connect(button, &QPushButton::clicked, this, [this, file] {
        const QStringList filters{tr("Data (*.csv *.tsv *.jsonl *.json *.conll *.conllu *.txt)"), tr("All files (*)")};
        FileQuestion{file ? FileQuestion::Kind::Open : FileQuestion::Kind::Folder, translated(m_setting.label),
                     file ? filters : QStringList(), m_read()}
            .ask(this, m_write);
    });
    return button;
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
