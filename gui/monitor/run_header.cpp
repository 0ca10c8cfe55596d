#include "gui/monitor/run_header.h"

#include "gui/common/theme.h"
#include "gui/common/widgets.h"
#include "report/run_text.h"

#include <QEvent>
#include <QProgressBar>

namespace truestep {

RunHeader::RunHeader(Engine& engine, QWidget* beforeTitle, QWidget* afterTitle)
    : m_name(makeLabel({}, "title")), m_state(makeLabel({}, "heading")),
      m_resume(makeButton(tr("Resume"), "resume", "primary")), m_pause(makeButton(tr("Pause"), "pause")),
      m_stop(makeButton(tr("Stop"), "stop")), m_position(makeLabel({}, "muted")), m_progress(new QProgressBar),
      m_error(makeParagraph({}, "problem"))
{
    m_name->setObjectName("runName");
    m_error->setObjectName("runError");
    m_position->setObjectName("position");
    m_name->setMinimumWidth(1);
    m_position->setMinimumWidth(1);
    m_progress->setTextVisible(false);
    m_progress->setMaximum(1000);
    m_progress->setAccessibleName(tr("Progress"));
    m_pause->setToolTip(tr("Saves a checkpoint and frees the devices. Resume goes on exactly from there."));
    m_stop->setToolTip(tr("Ends the run and keeps the weights as they are."));

    QBoxLayout* title = row({m_name, m_state, Stretch(), m_resume, m_pause, m_stop, afterTitle}, 10);
    if (beforeTitle)
        title->insertWidget(0, beforeTitle);
    QBoxLayout* figures = row({}, 10);
    for (auto& [label, value] : m_figures) {
        figures->addLayout(column({label = makeLabel({}, "muted"), value = makeLabel({}, "figure")}, 0), 1);
        value->setMinimumWidth(1);
    }
    setLayout(column({title, m_position, m_progress, m_error, figures}, 6));

    connect(m_stop, &QPushButton::clicked, this, [this, &engine] { engine.askToEnd(m_run.id, RunState::Stopped); });
    connect(m_pause, &QPushButton::clicked, this, [this, &engine] { engine.askToEnd(m_run.id, RunState::Paused); });
    connect(m_resume, &QPushButton::clicked, this, [this, &engine] { engine.resume(m_run.id); });
    const auto hear = [this](RunId run, const std::optional<RunActivity>& activity, const QString& refusal) {
        if (run == m_run.id) {
            m_activity = activity;
            m_refusal = refusal;
            refresh();
        }
    };
    connect(&engine, &Engine::ended, this, [hear](RunId run, const QString& message) { hear(run, {}, message); });
    connect(&engine, &Engine::progressed, this,
            [hear](const RunActivity& activity) { hear(activity.run, activity, {}); });
}

void RunHeader::display(const RunRecord& run, const RunTally& tally)
{
    if (std::exchange(m_run, run).id != run.id) {
        m_activity.reset();
        m_refusal.clear();
    }
    m_tally = tally;
    refresh();
    showFigures();
}

void RunHeader::refresh()
{
    const RunActivity* activity = m_run.active() && m_activity ? &*m_activity : nullptr;
    m_name->setText(QString::fromStdString(m_run.settings.name));
    m_state->setText(RunText::state(m_run.state));
    if (const QString look = "color: " + Theme::current().stateColor(m_run.state).name(); look != m_state->styleSheet())
        m_state->setStyleSheet(look);
    m_resume->setVisible(m_run.resumable());
    for (QPushButton* button : {m_pause, m_stop}) {
        button->setVisible(m_run.active() && !m_run.imported());
        button->setEnabled(!activity || !activity->ending);
    }
    m_position->setText(RunText::position(m_run, activity));
    setOptionalText(m_error, m_run.error.empty() ? m_refusal : QString::fromStdString(m_run.error));

    const auto* work = activity ? std::get_if<Activity>(&activity->doing) : nullptr;
    const auto [done, total] =
        work && work->total > 0 ? std::pair(work->done, work->total) : std::pair(m_run.lastStep, m_run.totalSteps);
    m_progress->setValue(total > 0 ? static_cast<int>(1000 * std::min(done, total) / total) : 0);
}

void RunHeader::showFigures()
{
    const auto latest = [&](const std::string& name) {
        return std::pair(RunText::metricTitle(name), RunText::metric(name, m_run.score(name)));
    };
    const bool counting = m_run.active() && m_run.totalSteps > 0 && m_tally.steps > 0;
    const std::array<std::pair<QString, QString>, 6> texts{
        {latest("eval/loss"),
         latest(m_run.headline().logName()),
         {tr("Examples seen"), sumText(m_tally.examples)},
         {tr("Tokens seen"), sumText(m_tally.tokens)},
         {tr("Time"), RunText::duration(m_tally.elapsedSeconds)},
         {tr("Time left"), RunText::duration(counting ? m_tally.secondsLeft(m_run.totalSteps) : qQNaN())}}};
    for (size_t index = 0; index < texts.size(); ++index) {
        m_figures[index].first->setText(texts[index].first);
        m_figures[index].second->setText(texts[index].second);
    }
}

void RunHeader::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        refresh();
    QWidget::changeEvent(event);
}

} // namespace truestep
