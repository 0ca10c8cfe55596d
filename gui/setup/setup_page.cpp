#include "gui/setup/setup_page.h"

#include "data/settings_file.h"
#include "gui/setup/settings_form.h"
#include "gui/style/widgets.h"
#include "report/arithmetic.h"
#include "report/run_text.h"
#include "supervisor/engine.h"
#include "supervisor/example.h"
#include "supervisor/log_watcher.h"

#include <QFileInfo>

namespace truestep {
namespace {

bool namesItsInputs(const RunSettings& settings)
{
    return !settings.model.empty() && !settings.trainFile.empty();
}

} // namespace

SetupPage::SetupPage(Home home, Engine& engine, LogWatcher& watcher)
    : m_home(std::move(home)), m_engine(engine), m_form(new SettingsForm([this] {
          m_startWhenReady = false;
          m_notice->hide();
          refresh();
      })),
      m_batches(makeParagraph({}, "lead")), m_totals(makeParagraph({}, "muted")), m_status(makeParagraph({}, "muted")),
      m_problem(makeParagraph({}, "problem")), m_notice(makeParagraph({}, "notice")),
      m_start(makeButton(tr("Start"), "start", "primary"))
{
    QPushButton* loadButton = makeButton(tr("Load…"), "load");
    QPushButton* saveButton = makeButton(tr("Save…"), "save");
    QWidget* side = widgetOf(column({{makeSummary(), 1}, makeExampleOffer()}, 10));
    side->setFixedWidth(fontMetrics().averageCharWidth() * 46);
    setLayout(column({row({makeLabel(tr("New run"), "title"), Stretch(), loadButton, saveButton}),
                      {row({{m_form, 1}, side}, 12), 1}},
                     12));

    const QStringList yaml{tr("Settings (*.yaml *.yml *.json)")};
    loadButton->setShortcut(QKeySequence::Open);
    saveButton->setShortcut(QKeySequence::Save);
    connect(loadButton, &QPushButton::clicked, this, [this, yaml] {
        FileQuestion{FileQuestion::Kind::Open, tr("Load settings"), yaml}.ask(this, [this](const QString& path) {
            load([path] { return readSettingsFile(path.toStdString()); },
                 [this](const RunSettings& settings) { m_form->write(settings); });
        });
    });
    connect(saveButton, &QPushButton::clicked, this, [this] {
        FileQuestion{FileQuestion::Kind::Save, tr("Save settings"), {tr("Settings (*.yaml *.yml)")}, "run.yaml"}.ask(
            this, [this](const QString& path) { save(path); });
    });

    connect(&engine, &Engine::refused, this, [this](const QString& message) {
        setOptionalText(m_notice, message);
        refresh();
    });
    connect(&watcher, &LogWatcher::runsChanged, this, [this](const std::vector<RunRecord>& runs) {
        for (const RunRecord& run : runs)
            m_takenNames.insert(run.settings.name);
    });
    m_typingPause.setSingleShot(true);
    connect(&m_typingPause, &QTimer::timeout, this, &SetupPage::inspect);

    m_form->field("model").setPlaceholder(tr("A Hub id, such as distilbert/distilbert-base-uncased"));
    m_form->field("train_file").setPlaceholder(tr("CSV, JSON Lines, CoNLL or text"));
    m_form->field("eval_file").setPlaceholder(tr("Held out of the training file"));
    m_form->field("name").setPlaceholder(tr("Automatic"));
    m_form->write(defaultSettings());
    setFocusProxy(&m_form->field("model"));
    const auto probed = [this](Hardware hardware) {
        m_hardware = std::move(hardware);
        refresh();
    };
    m_probing.start([](const Progress&) { return probeHardware(); },
                    {probed, [this](const Error& error) { setOptionalText(m_notice, error.what()); }});
}

QWidget* SetupPage::makeSummary()
{
    m_batches->setObjectName("arithmetic");
    m_problem->setObjectName("problem");
    m_notice->setObjectName("notice");
    m_start->setShortcut(Qt::CTRL | Qt::Key_Return);
    connect(m_start, &QPushButton::clicked, this, &SetupPage::start);
    return makeCard(column(
        {makeLabel(tr("This run"), "heading"), m_batches, m_totals, Stretch(), m_notice, m_problem, m_status, m_start},
        12));
}

QWidget* SetupPage::makeExampleOffer()
{
    QPushButton* button = makeButton(tr("Run the example"), "example");
    connect(button, &QPushButton::clicked, this,
            [this] { // Past the form: left there, its from_scratch and its rate would spoil the user's first real run.
                load([folder = m_home.example()] { return writeExample(folder); },
                     [this](const RunSettings& settings) { m_engine.submit(settings); });
            });
    return makeCard(column(
        {makeLabel(tr("New here?"), "heading"),
         makeParagraph(tr("Watch a small model learn to sort support tickets. It takes seconds and needs no network."),
                       "muted"),
         button}));
}

void SetupPage::showColumns(const RunInputs* inputs)
{
    for (const char* key :
         {"text_column", "label_column", "prompt_column", "completion_column", "messages_column", "text_pair_column"}) {
        const bool chosen = inputs && inputs->data.columns.contains(key);
        m_form->field(key).setPlaceholder(chosen   ? QString::fromStdString(inputs->data.columns.at(key))
                                          : inputs ? tr("None")
                                                   : tr("Automatic"));
    }
}

void SetupPage::refresh()
{
    auto [settings, problems] = m_form->read();
    if (m_inspection && !sameInputs(m_inspection->settings, settings)) {
        m_inspection.reset();
        m_inspecting.cancel();
    }
    if (problems.empty())
        problems = check(settings);
    m_form->showProblems(problems);
    setOptionalText(m_problem, problems.empty() ? "" : problems[0].what());

    const RunInputs* inputs = m_inspection && m_inspection->inputs ? &*m_inspection->inputs : nullptr;
    showColumns(inputs);

    const bool plausible = problems.empty() && namesItsInputs(settings);
    if (!plausible)
        setOptionalText(m_status, problems.empty() ? tr("Choose a model and a training file to see the rest.") : "");
    else if (!m_inspecting.running())
        setOptionalText(m_status, inputs ? "" : tr("Checking…"));
    if (plausible && !m_inspection)
        m_typingPause.start(m_startWhenReady ? 0 : 500);
    m_start->setEnabled(plausible && !m_startWhenReady);
    m_startWhenReady = m_startWhenReady && plausible;
    if (m_startWhenReady && inputs) {
        m_startWhenReady = false;
        m_engine.submit(settings);
        m_form->field("name").setText(""); // It is taken now.
        m_start->setEnabled(true);
    }
}

std::vector<Error> SetupPage::check(const RunSettings& settings)
{
    try {
        Preparation plan{.job = {.settings = settings}};
        if (m_hardware && m_inspection && m_inspection->inputs)
            plan = planRun(settings, *m_inspection->inputs, *m_hardware);
        else if (m_hardware)
            plan.job.settings = placedOn(*m_hardware, settings);
        const Arithmetic arithmetic(plan.job.settings, plan.facts);
        m_batches->setText(arithmetic.batches().join("\n\n"));
        setOptionalText(m_totals, arithmetic.totals().join('\n'));

        if (namesItsInputs(settings))
            validateSettings(settings);
        if (m_takenNames.contains(settings.name))
            return {nameInUse(settings.name)};
        if (m_inspection && m_inspection->error)
            return {*m_inspection->error};
        return {};
    } catch (const Error& problem) {
        return {problem};
    }
}

void SetupPage::inspect()
{
    const auto [settings, problems] = m_form->read();
    if (!problems.empty() || !namesItsInputs(settings))
        return;
    if (!m_inspection)
        m_inspection = {.settings = settings};
    const auto work = [settings = settings, home = m_home](const Progress& progress) {
        return gatherInputs(withAbsolutePaths(settings), home, ModelParts::ConfigAndTokenizer, progress);
    };
    const auto conclude = [this](Inspection inspection) {
        m_inspection = std::move(inspection);
        refresh();
    };
    m_inspecting.start(
        work,
        {[conclude, settings = settings](RunInputs inputs) {
             conclude({.settings = settings, .inputs = std::move(inputs)});
         },
         [conclude, settings = settings](const Error& error) { conclude({.settings = settings, .error = error}); },
         [this](const Activity& activity) { setOptionalText(m_status, RunText::activity(activity)); }});
}

void SetupPage::start()
{
    m_startWhenReady = true;
    refresh();
}

void SetupPage::load(const std::function<SettingTexts()>& read, const std::function<void(RunSettings)>& use)
{
    m_fileWork.start([read](const Progress&) { return resolveTexts(read()); },
                     {use, [this](const Error& error) { setOptionalText(m_notice, error.what()); }});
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
                                setOptionalText(m_notice, tr("Saved %1").arg(QFileInfo(path).fileName()));
                            },
                            [this](const Error& error) { setOptionalText(m_notice, error.what()); }});
}

void SetupPage::changeEvent(QEvent* event)
{
    // The user may have been away mending a file.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && isVisible() && m_inspection &&
        !m_inspecting.running())
        inspect();
    QWidget::changeEvent(event);
}

} // namespace truestep
