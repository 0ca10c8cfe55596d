#include "gui/setup/setup_page.h"

#include "gui/common/widgets.h"
#include "gui/setup/data_view.h"
#include "gui/setup/run_summary.h"
#include "gui/setup/settings_form.h"
#include "interchange/settings_file.h"
#include "report/preflight_text.h"
#include "report/run_text.h"
#include "runs/engine.h"
#include "runs/example.h"
#include "runs/log_watcher.h"
#include "settings/presets.h"

#include "jobs/branch.h"
#include <QFileInfo>
#include <QGridLayout>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QTabWidget>
#include <ranges>

namespace truestep {

SetupPage::SetupPage(Home home, Engine& engine, LogWatcher& watcher)
    : m_home(std::move(home)), m_engine(engine),
      m_preflight(
          m_home, [this] { refresh(); },
          [this](const Activity& activity) { m_summary->setStatus(RunText::activity(activity)); }),
      m_localModels([this] { offerModels(); }), m_runs([this] { refresh(); }), m_form(new SettingsForm([this] {
          m_startWhenReady = false;
          m_summary->setNotice({});
          refresh();
      })),
      m_data(new DataView([this](const Fix& fix) { apply(fix); }, [this] { m_form->field("train_file").browse(); })),
      m_tabs(new QTabWidget), m_summary(makeSummary()), m_exampleOffer(makeExampleOffer())
{
    m_tabs->setObjectName("setupTabs");
    m_tabs->addTab(m_form, tr("Settings"));
    m_tabs->addTab(m_data, tr("Data"));
    QWidget* side = widgetOf(column({{m_summary, 1}, m_exampleOffer}, 10));
    side->setFixedWidth(fontMetrics().horizontalAdvance('x') * 46);
    setLayout(column({row({makeLabel(tr("New run"), "title"), Stretch(), makePresetsButton(), makeFileButtons()}),
                      {row({{m_tabs, 1}, side}, 12), 1}},
                     6));

    connect(&engine, &Engine::refused, this, [this](const QString& message) {
        m_summary->setNotice(message);
        refresh();
    });
    connect(&watcher, &LogWatcher::runsChanged, this, [this](const RunList& runs) {
        QStringList trained;
        m_takenNames.clear();
        for (const auto& each : std::views::reverse(runs)) {
            const RunRecord& run = *each;
            m_takenNames.insert(run.settings.name);
            if (!run.modelDir.empty() && (run.settings.loraRank == 0 || run.settings.mergeLora) && trained.size() < 20)
                trained << QString::fromStdString(run.settings.name) << QString::fromStdString(run.modelDir);
        }
        if (std::exchange(m_trainedModels, trained) != trained)
            offerModels();
    });
    m_localModels.ask("models", 0, [](const Progress&) { return localModels(HubOptions::fromEnvironment()); });

    m_form->field("model").setPlaceholder(tr("A Hub id, such as distilbert/distilbert-base-uncased"));
    m_form->field("train_file").setPlaceholder(tr("Drop a file here: CSV, Excel, JSON, Parquet, CoNLL or text"));
    m_form->field("eval_file").setPlaceholder(tr("Held out of the training file"));
    m_form->field("name").setPlaceholder(tr("Automatic"));
    m_form->field("sweep").setPlaceholder("learning_rate: [1e-4, 3e-4], seed: [1, 2]");
    m_form->write(defaultSettings());
    setFocusProxy(&m_form->field("model"));
}

RunSummary* SetupPage::makeSummary()
{
    const auto showExample = [this](std::int64_t example) {
        m_tabs->setCurrentWidget(m_data);
        if (example >= 0)
            m_data->showExample(example);
    };
    const auto measure = [this] {
        m_summary->setNotice({});
        m_preflight.measurement.again();
        refresh();
    };
    const auto cancel = [this] {
        m_startWhenReady = false;
        m_preflight.inspection.cancel();
        m_preflight.measurement.cancel();
        refresh();
    };
    const auto start = [this] {
        m_startWhenReady = true;
        m_preflight.measurement.cancel();
        if (!m_preflight.inspection.value())
            m_preflight.inspection.again();
        refresh();
    };
    return new RunSummary({[this](const Fix& fix) { apply(fix); }, showExample, measure, cancel, start});
}

QPushButton* SetupPage::makePresetsButton()
{
    QPushButton* button = makeButton(tr("Presets"), "presets");
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    for (const Preset& preset : presets())
        menu->addAction(translated(preset.label), this, [this, preset] {
            for (const auto& [key, value] : preset.texts)
                apply({key, value});
        });
    return button;
}

QLayout* SetupPage::makeFileButtons()
{
    QPushButton* loadButton = makeButton(tr("Load…"), "load");
    QPushButton* saveButton = makeButton(tr("Save…"), "save");
    loadButton->setShortcut(QKeySequence::Open);
    saveButton->setShortcut(QKeySequence::Save);
    connect(loadButton, &QPushButton::clicked, this, [this] {
        FileQuestion{FileQuestion::Kind::Open, tr("Load settings"), {tr("Settings (*.yaml *.yml *.json)")}}.ask(
            this, [this](const QString& path) { loadFile(path.toStdString()); });
    });
    connect(saveButton, &QPushButton::clicked, this, [this] {
        FileQuestion{FileQuestion::Kind::Save, tr("Save settings"), {tr("Settings (*.yaml *.yml)")}, "run.yaml"}.ask(
            this, [this](const QString& path) { save(path); });
    });
    return row({loadButton, saveButton});
}

QWidget* SetupPage::makeExampleOffer()
{
    QPushButton* button = makeButton(tr("Run the example"), "example");
    // Past the form: left there, its from_scratch and its rate would spoil the user's first real run.
    connect(button, &QPushButton::clicked, this, [this] {
        load(
            [home = m_home] {
                home.create();
                return writeExample(home.example());
            },
            [this](const RunSettings& settings) { m_engine.submit(settings); });
    });
    return makeCard(column(
        {makeLabel(tr("New here?"), "heading"),
         makeParagraph(tr("Watch a small model learn to sort support tickets. It takes seconds and needs no network."),
                       "muted"),
         button}));
}

void SetupPage::take(const QStringList& paths)
{
    const fs::path first = paths[0].toStdString();
    if (extensionOf(first) == ".yaml" || extensionOf(first) == ".yml" ||
        first.filename().string().ends_with("args.json") || first.filename() == "training_args.bin")
        return loadFile(first);
    const auto sort = [first, all = paths.join("; ").toStdString()] {
        return SettingTexts{{fs::exists(first / model_file::config) ? "model" : "train_file", all}};
    };
    load(sort, [this](const RunSettings& dropped) {
        if (!dropped.model.empty())
            return apply({"model", dropped.model});
        apply({"train_file", dropped.trainFile});
        m_tabs->setCurrentWidget(m_data);
    });
}

void SetupPage::apply(const Fix& fix)
{
    const QScopedValueRollback urgent(m_urgent, true);
    for (const Setting& setting : settingsSchema()) {
        // A column has one use.
        if (findSetting(fix.key).namesColumn() && setting.namesColumn() &&
            m_form->field(setting.key).text() == fix.value)
            m_form->field(setting.key).setText("");
    }
    m_form->field(fix.key).setText(fix.value);
}

void SetupPage::offerModels()
{
    QList<SettingField::Offer> offers;
    for (const LocalModel& model : m_localModels.value() ? *m_localModels.value() : std::vector<LocalModel>()) {
        const QString id = QString::fromStdString(model.id);
        offers.append({id, id, model.family.empty() ? tr("not supported") : QString::fromStdString(model.family)});
    }
    for (qsizetype index = 0; index < m_trainedModels.size(); index += 2)
        offers.append({m_trainedModels[index + 1], m_trainedModels[index], tr("your run")});
    m_form->field("model").offer(offers, [this](const QString& model) { apply({"model", model.toStdString()}); });
}

void SetupPage::annotateFields(const Preparation& plan)
{
    const auto& inspection = m_preflight.inspection.value();
    for (const Setting& setting : settingsSchema()) {
        if (setting.isChosen()) {
            const auto made = std::ranges::find(plan.chosen, setting.key, &Chosen::key);
            const bool known = made != plan.chosen.end();
            m_form->field(setting.key)
                .setNote(known ? PreflightText::value(*made) : "", known ? translated(made->why) : "");
        }
        if (!setting.namesColumn())
            continue;
        const bool chosen = inspection && inspection->inputs.data.columns.contains(setting.key);
        m_form->field(setting.key)
            .setPlaceholder(chosen       ? QString::fromStdString(inspection->inputs.data.columns.at(setting.key))
                            : inspection ? tr("None")
                                         : tr("Automatic"));
    }
    if (const auto& devices = m_preflight.devices.value())
        m_form->field("devices").offerCards(devices->cards);
    const auto& model = m_preflight.model;
    m_form->field("model").setNote(model.value()   ? PreflightText::model(*model.value())
                                   : model.error() ? tr("Cannot be used")
                                                   : "");
}

void SetupPage::refresh()
{
    auto [settings, problems] = m_form->read();
    Preparation plan;
    try {
        if (problems.empty()) {
            plan = m_preflight.follow(firstRun(settings), m_urgent || m_startWhenReady);
            m_summary->setPlan(plan);
        }
    } catch (const Error& problem) {
        problems.push_back(problem);
    }
    // The model may tell what the rows alone do not.
    if (const auto inspection = m_preflight.inspection.value())
        m_form->setLikelyTask(inspection->examples->settings().task);
    else if (const auto preview = m_preflight.preview.value();
             preview && (settings.model.empty() || m_preflight.problem()))
        m_form->setLikelyTask(preview->task);

    if (m_takenNames.contains(settings.name) && settings.sweep.empty())
        problems.push_back(nameInUse(settings.name));
    if (const auto problem = m_preflight.problem())
        problems.push_back(*problem);

    m_startWhenReady = m_startWhenReady && problems.empty();
    if (m_startWhenReady && m_preflight.inspection.value() && !m_runs.pending()) {
        m_startWhenReady = false;
        m_engine.submit(settings);
        m_form->field("name").setText(""); // It is taken now.
        return refresh();
    }
    showState(settings, problems, plan);
}

void SetupPage::showState(const RunSettings& settings, const std::vector<Error>& problems, const Preparation& plan)
{
    const auto& inspection = m_preflight.inspection;
    const auto& measurement = m_preflight.measurement;
    m_form->showProblems(problems);
    annotateFields(plan);
    RunSettings shown = settings;
    shown.task = m_form->task();
    m_data->display(shown, m_preflight.preview.value(), inspection.value());
    m_exampleOffer->setVisible(settings.trainFile.empty());

    const bool named = !settings.model.empty() && !settings.trainFile.empty();
    const bool planned = plan.facts.trainExamples > 0;
    RunSummary::State state{.problem = problems.empty() ? measurement.error() : problems[0],
                            .suggestions = m_preflight.suggestions.value(),
                            .canMeasure = planned && problems.empty() && !measurement.value() && !measurement.pending(),
                            .canCancel = inspection.pending() || measurement.pending(),
                            .canStart = named && problems.empty() && !m_startWhenReady,
                            .runs = m_runs.value() ? static_cast<int>(m_runs.value()->size()) : 1};
    state.findings = planned ? inspection.value()->findings(plan, state.runs) : findingsOfDevices(plan);
    if (planned && measurement.value()) {
        state.measured = PreflightText::measured(plan.job.settings, *measurement.value());
        std::ranges::copy(findingsOfMeasurement(settings, *measurement.value()), std::back_inserter(state.findings));
    }
    m_summary->setState(state);

    if (state.canCancel || (named && (m_preflight.model.pending() || (m_preflight.preview.pending() && !planned))))
        m_summary->setStatus(tr("Checking…"));
    else if (planned || !problems.empty())
        m_summary->setStatus({});
    else
        m_summary->setStatus(named ? tr("The data has not been checked. Start does that first.")
                             : settings.trainFile.empty()
                                 ? tr("Choose a training file, and Truestep suggests models for it.")
                                 : tr("Choose a model to see the rest."));
}

void SetupPage::load(const std::function<SettingTexts()>& read, const std::function<void(RunSettings)>& use)
{
    m_fileWork.start([read](const Progress&) { return resolveTexts(read()); },
                     {use, [this](const Error& error) { m_summary->setNotice(error.what()); }});
}

void SetupPage::fill(const std::function<RunSettings()>& read)
{
    m_tabs->setCurrentWidget(m_form);
    m_fileWork.start([read](const Progress&) { return read(); },
                     {[this](const RunSettings& settings) { m_form->write(settings); },
                      [this](const Error& error) { m_summary->setNotice(error.what()); }});
}

RunSettings SetupPage::settings() const
{
    return m_form->read().settings;
}

void SetupPage::loadFile(const fs::path& path)
{
    const auto work = [path](const Progress&) {
        const TrainerArguments arguments = readSettingsOrArguments(path);
        return std::pair(resolveTexts(arguments.texts), arguments.unmatched);
    };
    const auto use = [this](const auto& loaded) {
        m_form->write(loaded.first);
        QStringList lines;
        std::ranges::transform(loaded.second, std::back_inserter(lines), QString::fromStdString);
        if (lines.isEmpty())
            return;
        QMessageBox* notice =
            makeQuestion(this, tr("Arguments loaded"), tr("These have no counterpart in Truestep, and were left out:"));
        notice->setStandardButtons(QMessageBox::Close);
        QPlainTextEdit* list = makeTextView("unmatched", tr("Arguments that were left out"));
        list->setPlainText(lines.join('\n'));
        list->setMinimumHeight(16 * fontMetrics().height());
        static_cast<QGridLayout*>(notice->layout())->addWidget(list, 1, 0, 1, -1);
        notice->open();
    };
    m_loading.start(work, {use, [this](const Error& error) { m_summary->setNotice(error.what()); }});
}

RunSettings SetupPage::firstRun(const RunSettings& settings)
{
    const bool several =
        (!settings.sweep.empty() || !settings.parent.empty()) && !settings.model.empty() && !settings.trainFile.empty();
    m_runs.ask(several ? jsonText(settingsToJson(settings)) : "", m_urgent ? 0 : 300,
               [settings, home = m_home](const Progress&) {
                   std::vector<SweptRun> runs = expandSweep(settings);
                   for (const RunLog log(home); const SweptRun& run : runs)
                       withCheckedParent(run.settings, log);
                   return runs;
               });
    if (const auto& error = m_runs.error())
        throw Error(*error);
    return m_runs.value() ? m_runs.value()->front().settings : settings;
}

void SetupPage::save(const QString& path)
{
    const auto work = [reading = m_form->read(), path](const Progress&) {
        if (!reading.problems.empty())
            throw badInput(Message::tr("Nothing was saved. %1").arg(reading.problems[0].what()));
        writeFile(path.toStdString(), settingsYaml(withAbsolutePaths(reading.settings)));
        return reading.settings;
    };
    m_fileWork.start(work, {[this, path](const RunSettings&) {
                                m_summary->setNotice(tr("Saved %1").arg(QFileInfo(path).fileName()));
                            },
                            [this](const Error& error) { m_summary->setNotice(error.what()); }});
}

void SetupPage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && isVisible()) {
        m_preflight.lookAgain();
        m_localModels.again();
    }
    QWidget::changeEvent(event);
}

} // namespace truestep
