#include "gui/setup/settings_form.h"

#include "gui/style/widgets.h"
#include "report/run_text.h"

#include <QGridLayout>

namespace truestep {

SettingsForm::SettingsForm(std::function<void()> changed)
    : m_changed(std::move(changed)), m_unfold(makeButton(tr("More settings"), "unfold", "link"))
{
    using enum Setting::Group;
    QBoxLayout* essentials = column({}, 10);
    QBoxLayout* folded = column({}, 10);
    // Placement and intervals have so few settings that they join training's.
    const auto cardOf = [](const Setting& setting) { return std::min(setting.group, Training); };
    for (const bool essential : {true, false}) {
        for (const Setting::Group group : {What, Data, Training}) {
            const auto includes = [&](const Setting& setting) {
                return setting.essential == essential && cardOf(setting) == group;
            };
            (essential ? essentials : folded)->addWidget(makeCardFor(translated(groupTitle(group)), includes));
        }
    }
    QWidget* more = widgetOf(folded);
    setWidget(widgetOf(column({essentials, row({m_unfold, Stretch()}), more, Stretch()}, 6)));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    more->hide();
    m_unfold->setCheckable(true);
    connect(m_unfold, &QPushButton::toggled, this, [this, more](bool unfolded) {
        more->setVisible(unfolded);
        m_unfold->setText(unfolded ? tr("Fewer settings") : tr("More settings"));
    });
}

QWidget* SettingsForm::makeCardFor(const QString& title, const std::function<bool(const Setting&)>& includes)
{
    constexpr int columns = 3;
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    for (int index = 0; index < columns; ++index)
        grid->setColumnStretch(index, 1);
    int cell = 0;
    for (const Setting& setting : settingsSchema()) {
        if (!includes(setting))
            continue;
        const int span = setting.path == Setting::Path::None ? 1 : 2;
        if (cell % columns + span > columns)
            cell += columns - cell % columns;
        auto* editor = m_fields.emplace_back(new SettingField(setting, [this] { fieldChanged(); }));
        grid->addWidget(editor, cell / columns, cell % columns, 1, span, Qt::AlignTop);
        cell += span;
    }
    return makeCard(column({makeLabel(title, "heading"), grid}, 4));
}

SettingField& SettingsForm::field(const std::string& key) const
{
    return **std::ranges::find(m_fields, &findSetting(key), [](const SettingField* each) { return &each->setting(); });
}

SettingsForm::Reading SettingsForm::read() const
{
    Reading reading{defaultSettings()};
    for (const SettingField* each : m_fields) {
        try {
            each->setting().assign(reading.settings, each->text());
        } catch (const Error& problem) {
            reading.problems.push_back(problem);
        }
    }
    return reading;
}

void SettingsForm::write(const RunSettings& settings)
{
    m_writing = true;
    const RunSettings defaults = defaultSettings();
    for (SettingField* each : m_fields) {
        const Setting& setting = each->setting();
        each->setText(setting.text(settings));
        // What a file has changed must not be out of sight.
        if (!setting.essential && setting.text(settings) != setting.text(defaults))
            m_unfold->setChecked(true);
    }
    m_writing = false;
    fieldChanged();
}

void SettingsForm::fieldChanged()
{
    if (m_writing)
        return;
    const std::string task = field("task").text();
    for (SettingField* each : m_fields)
        each->setVisible(each->setting().appliesTo(task));
    m_changed();
}

void SettingsForm::showProblems(const std::vector<Error>& problems)
{
    for (SettingField* each : m_fields) {
        const bool invalid = std::ranges::count(problems, each->setting().key, &Error::key) > 0;
        each->setInvalid(invalid);
        if (invalid && !each->setting().essential)
            m_unfold->setChecked(true);
    }
}

} // namespace truestep
