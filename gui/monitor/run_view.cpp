#include "gui/monitor/run_view.h"

#include "data/settings_file.h"
#include "gui/charts/chart.h"
#include "gui/style/theme.h"
#include "gui/style/widgets.h"
#include "report/arithmetic.h"
#include "supervisor/engine.h"
#include "supervisor/log_watcher.h"

#include <QDateTime>
#include <QFontDatabase>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QTabWidget>
#include <QTableWidget>

namespace truestep {

RunView::RunView(Engine& engine, LogWatcher& watcher, QWidget* beforeTitle, QWidget* afterTitle)
    : m_watcher(watcher), m_name(makeLabel({}, "title")), m_state(makeLabel({}, "heading")),
      m_resume(makeButton(tr("Resume"), "resume", "primary")), m_pause(makeButton(tr("Pause"), "pause")),
      m_stop(makeButton(tr("Stop"), "stop")), m_position(makeLabel({}, "muted")), m_progress(new QProgressBar),
      m_error(makeParagraph({}, "problem")),
      m_loss(new Chart({.title = tr("Loss"), .smoothed = true, .withEvaluations = true})),
      m_learningRate(new Chart({.title = tr("Learning rate")})),
      m_gradientNorm(new Chart({.title = tr("Gradient norm"), .smoothed = true})),
      m_speed(new Chart({.title = tr("Tokens/s"), .smoothed = true})), m_evaluations(new QTableWidget),
      m_events(new QPlainTextEdit), m_plan(makeParagraph()), m_settings(new QPlainTextEdit)
{
    m_loss->setObjectName("loss");
    m_error->setObjectName("runError");
    m_position->setObjectName("position");
    m_name->setMinimumWidth(1);
    m_position->setMinimumWidth(1);
    m_progress->setTextVisible(false);
    m_pause->setToolTip(tr("Saves a checkpoint and frees the devices. Resume goes on exactly from there."));
    m_stop->setToolTip(tr("Ends the run and keeps the weights as they are."));

    QBoxLayout* title = row({m_name, m_state, Stretch(), m_resume, m_pause, m_stop}, 12);
    if (beforeTitle)
        title->insertWidget(0, beforeTitle);
    if (afterTitle)
        title->addWidget(afterTitle);
    setLayout(column({title, column({m_position, m_progress}, 6), m_error, makeFigures(), {makeTabs(), 1}}, 10));

    connect(m_stop, &QPushButton::clicked, this, [this, &engine] { engine.askToEnd(m_run.id, run_state::stopped); });
    connect(m_pause, &QPushButton::clicked, this, [this, &engine] { engine.askToEnd(m_run.id, run_state::paused); });
    connect(m_resume, &QPushButton::clicked, this, [this, &engine] { engine.resume(m_run.id); });
    connect(&engine, &Engine::ended, this, [this](RunId run, const QString& message) {
        if (run == m_run.id) {
            m_refusal = message;
            m_activity.reset();
            showStatus();
        }
    });
    connect(&watcher, &LogWatcher::runUpdated, this, &RunView::absorb);
    connect(&engine, &Engine::progressed, this, [this](const RunActivity& activity) {
        if (activity.run == m_run.id) {
            m_activity = activity;
            m_refusal.clear();
            showStatus();
        }
    });
}

QLayout* RunView::makeFigures()
{
    const std::array<QString, FigureCount> titles{tr("Evaluation loss"), tr("Accuracy"), tr("Examples seen"),
                                                  tr("Tokens seen"),     tr("Time"),     tr("Time left")};
    QBoxLayout* figures = row({}, 10);
    for (size_t i = 0; i < titles.size(); ++i) {
        m_figures.at(i) = makeLabel({}, "figure");
        m_figureTitles.at(i) = makeLabel(titles.at(i), "muted");
        figures->addWidget(makeCard(column({m_figureTitles.at(i), m_figures.at(i)}, 0)), 1);
    }
    return figures;
}

QWidget* RunView::makeTabs()
{
    m_settings->setReadOnly(true);
    m_settings->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_settings->setAccessibleName(tr("Settings"));
    m_evaluations->setObjectName("evaluations");
    m_evaluations->setAccessibleName(tr("Evaluations"));
    styleAsList(m_evaluations);
    m_evaluations->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_evaluations->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);

    m_events->setObjectName("events");
    m_events->setAccessibleName(tr("Events"));
    m_events->setReadOnly(true);
    m_events->setPlaceholderText(tr("Checkpoints, resumes and mishaps are listed here."));

    auto* tabs = new QTabWidget;
    tabs->addTab(
        widgetOf(column({{m_loss, 2}, {row({{m_learningRate, 1}, {m_gradientNorm, 1}, {m_speed, 1}}, 10), 1}}, 10)),
        tr("Charts"));
    tabs->addTab(m_evaluations, tr("Evaluations"));
    tabs->addTab(m_events, tr("Events"));
    tabs->addTab(widgetOf(column({makeCard(column({m_plan})), {m_settings, 1}}, 10)), tr("Settings"));
    return tabs;
}

void RunView::showRun(RunId run)
{
    if (run == m_run.id)
        return;
    m_watcher.unfollow(std::exchange(m_subscription, m_watcher.follow(run)));
    m_run = {.id = run, .settings = defaultSettings(), .evalLoss = qQNaN(), .evalAccuracy = qQNaN()};
    m_activity.reset();
    m_refusal.clear();
    clearHistory();
    showStatus();
}

void RunView::clearHistory()
{
    m_tally = {};
    m_metrics.clear();
    m_evaluations->setRowCount(0);
    m_events->clear();
    for (Chart* chart : {m_loss, m_learningRate, m_gradientNorm, m_speed})
        chart->clear();
}

void RunView::absorb(const RunUpdate& update)
{
    if (update.subscription != m_subscription)
        return;
    const RunRecord before = std::exchange(m_run, update.run);
    if (update.whole)
        clearHistory();
    m_tally.add(update.added);
    showEvents(update.added.events);
    m_metrics.insert(m_metrics.end(), update.added.metrics.begin(), update.added.metrics.end());
    if (!update.added.metrics.empty())
        showEvaluations();
    showStatus();
    if (before.state != m_run.state || before.settings != m_run.settings)
        showSettings();
    if (update.added.steps.empty() && update.added.metrics.empty())
        return;

    const auto plot = [&](Chart* chart, const auto& valueOf) {
        chart->setTotalSteps(m_run.totalSteps);
        for (const StepRecord& step : update.added.steps)
            chart->addStep(step.step, std::invoke(valueOf, step));
        chart->redraw();
    };
    for (const MetricRecord& metric : update.added.metrics) {
        if (metric.name == "eval/loss")
            m_loss->addEvaluation(metric.step, metric.value);
    }
    for (const StepRecord& step : update.added.steps) {
        if (step.status == step_status::nonFinite)
            m_loss->markStep(step.step);
    }
    plot(m_loss, &StepRecord::loss);
    plot(m_learningRate, &StepRecord::learningRate);
    plot(m_gradientNorm, &StepRecord::gradNorm);
    plot(m_speed, [](const StepRecord& step) {
        return step.targets > 0 ? static_cast<double>(step.tokens) / step.seconds : qQNaN();
    });
}

void RunView::showStatus()
{
    const RunActivity* activity = m_run.active() && m_activity ? &*m_activity : nullptr;
    m_name->setText(QString::fromStdString(m_run.settings.name));
    m_state->setText(RunText::state(m_run.state));
    if (const QString look = "color: " + Theme::current().stateColor(m_run.state).name(); look != m_state->styleSheet())
        m_state->setStyleSheet(look);
    m_resume->setVisible(m_run.resumable());
    for (QPushButton* button : {m_pause, m_stop}) {
        button->setVisible(m_run.active());
        button->setEnabled(!activity || activity->ending.empty());
    }
    m_position->setText(RunText::position(m_run, activity));
    setOptionalText(m_error, m_run.error.empty() ? m_refusal : QString::fromStdString(m_run.error));

    const auto* work = activity ? std::get_if<Activity>(&activity->doing) : nullptr;
    const auto [done, total] =
        work && work->total > 0 ? std::pair(work->done, work->total) : std::pair(m_run.lastStep, m_run.totalSteps);
    m_progress->setMaximum(1000);
    m_progress->setValue(total > 0 ? static_cast<int>(1000 * done / total) : 0);

    m_figures[EvalLoss]->setText(figureText(m_run.evalLoss));
    const auto latest = [&](const MetricInfo& info) {
        return std::ranges::find(m_metrics.rbegin(), m_metrics.rend(), info.logName(), &MetricRecord::name);
    };
    const MetricInfo* headline = &headlineMetric(objectiveOf(m_run.settings));
    // Tags that mark no entities have no entity F1, and runs of release 0.1 no perplexity.
    if (latest(*headline) == m_metrics.rend() && !m_metrics.empty())
        headline = &headlineMetric(Objective::Class);
    m_figureTitles[Headline]->setText(translated(headline->label));
    m_figures[Headline]->setText(
        RunText::metric(*headline, latest(*headline) == m_metrics.rend() ? qQNaN() : latest(*headline)->value));
    m_figures[Examples]->setText(countText(m_tally.examples));
    m_figures[Tokens]->setText(countText(m_tally.tokens));
    m_figures[Elapsed]->setText(RunText::duration(m_tally.elapsedSeconds));
    m_figures[TimeLeft]->setText(RunText::duration(m_run.active() ? m_tally.secondsLeft(m_run.totalSteps) : qQNaN()));
}

void RunView::showEvaluations()
{
    // The last row shown may have been a part of its evaluation.
    const int firstRow = std::max(m_evaluations->rowCount() - 1, 0);
    const std::int64_t firstStep = firstRow == 0 ? 0 : m_lastEvaluated;
    const QList<QStringList> rows = RunText::evaluations(
        {std::ranges::lower_bound(m_metrics, firstStep, {}, &MetricRecord::step), m_metrics.end()});
    m_lastEvaluated = m_metrics.back().step;
    m_evaluations->setRowCount(firstRow + static_cast<int>(rows.size()) - 1);
    m_evaluations->setColumnCount(static_cast<int>(rows[0].size()));
    m_evaluations->setHorizontalHeaderLabels(rows[0]);
    for (int row = 1; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row].size(); ++column) {
            auto* item = new QTableWidgetItem(rows[row][column]);
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            m_evaluations->setItem(firstRow + row - 1, column, item);
        }
    }
}

void RunView::showEvents(const std::vector<RunEvent>& added)
{
    QStringList lines;
    for (const RunEvent& event : added)
        lines << QDateTime::fromSecsSinceEpoch(std::llround(event.wallTime)).toString("yyyy-MM-dd HH:mm:ss") + "    " +
                     RunText::event(event);
    if (!lines.isEmpty())
        m_events->appendPlainText(lines.join('\n'));
}

void RunView::showSettings()
{
    const Arithmetic arithmetic(m_run.settings, m_run.facts);
    QStringList lines{arithmetic.batches().join(' '), arithmetic.totals().join(' ')};
    if (!m_run.modelDir.empty())
        lines << tr("The trained model is in %1").arg(QString::fromStdString(m_run.modelDir));
    m_plan->setText(m_run.totalSteps > 0 ? lines.join('\n') : tr("The data has not been read."));
    m_settings->setPlainText(QString::fromStdString(settingsYaml(m_run.settings)));
}

void RunView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        showStatus();
    QWidget::changeEvent(event);
}

} // namespace truestep
