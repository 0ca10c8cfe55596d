#include "gui/setup/settings_form.h"

#include "gui/common/widgets.h"
#include "report/run_text.h"

#include <QGridLayout>
#include <QTimer>

namespace truestep {

namespace {

constexpr int formColumns = 3;

} // namespace

SettingsForm::SettingsForm(std::function<void()> changed)
    : m_changed(std::move(changed)), m_unfold(makeButton(tr("More settings"), "unfold", "link"))
{
    using enum Setting::Group;
    QBoxLayout* essentials = column({}, 10);
    QBoxLayout* folded = column({}, 10);
    for (const bool essential : {true, false}) {
        // Of the later groups so few are essential that they join training's.
        const Setting::Group lastCard = essential ? Training : ManyRuns;
        for (const Setting::Group group : {What, Data, Training, Devices, Intervals, ManyRuns}) {
            const auto includes = [&](const Setting& setting) {
                return setting.essential == essential && std::min(setting.group, lastCard) == group;
            };
            if (group <= lastCard)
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
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    for (int index = 0; index < formColumns; ++index)
        grid->setColumnStretch(index, 1);
    Card& card = m_cards.emplace_back(Card{grid});
    for (const Setting& setting : settingsSchema()) {
        if (includes(setting))
            grid->addWidget(
                card.fields.emplace_back(m_fields.emplace_back(new SettingField(setting, [this] { fieldChanged(); }))));
    }
    return makeCard(column({makeLabel(title, "heading"), grid}, 4));
}

void SettingsForm::arrange(const Card& card) const
{
    int cell = 0;
    for (SettingField* each : card.fields) {
        card.grid->removeWidget(each);
        each->setVisible(each->setting().appliesTo(task()));
        if (each->isHidden())
            continue;
        const int span = each->setting().path != Setting::Path::None || each == &field("sweep") ? 2 : 1;
        if (cell % formColumns + span > formColumns)
            cell += formColumns - cell % formColumns;
        card.grid->addWidget(each, cell / formColumns, cell % formColumns, 1, span, Qt::AlignTop);
        cell += span;
    }
}

SettingField& SettingsForm::field(const std::string& key) const
{
    return **std::ranges::find(m_fields, &findSetting(key), [](const SettingField* each) { return &each->setting(); });
}

Task SettingsForm::task() const
{
    const RunSettings given = parseSettings({{"task", field("task").text()}}, {});
    return given.automatic.contains("task") ? m_likelyTask : given.task;
}

void SettingsForm::setLikelyTask(Task task)
{
    // Later, since the change is told to the caller.
    if (std::exchange(m_likelyTask, task) != task)
        QTimer::singleShot(0, this, &SettingsForm::fieldChanged);
}

SettingsForm::Reading SettingsForm::read() const
{
    Reading reading{defaultSettings()};
    for (const SettingField* each : m_fields) {
        try {
            // What was typed for another task is out of sight, so it must not count.
            if (!each->isHidden())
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
    const RunSettings& defaults = defaultSettings();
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
    if (std::exchange(m_arrangedTask, task()) != task()) {
        for (const Card& card : m_cards)
            arrange(card);
    }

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
