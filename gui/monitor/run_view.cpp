#include "gui/monitor/run_view.h"

#include "gui/charts/chart_board.h"
#include "gui/common/widgets.h"
#include "gui/inspect/errors_view.h"
#include "gui/inspect/export_button.h"
#include "gui/inspect/result_view.h"
#include "gui/inspect/step_panel.h"
#include "gui/inspect/suspects_view.h"
#include "gui/inspect/try_view.h"
#include "gui/monitor/devices_view.h"
#include "gui/monitor/events_view.h"
#include "gui/monitor/run_header.h"
#include "interchange/settings_file.h"
#include "report/arithmetic.h"
#include "report/run_text.h"

#include <QFontDatabase>
#include <QSplitter>
#include <QTabWidget>
#include <QTableView>

namespace truestep {

RunView::RunView(const Workspace& workspace, const QString& name, QWidget* beforeTitle)
    : m_feed(new RunFeed(workspace.watcher, this)),
      m_header(new RunHeader(workspace.engine, beforeTitle,
                             new ExportButton(workspace.home, "exportOpened", [this] { return std::vector{m_run}; }))),
      m_tabs(new QTabWidget), m_result(new ResultView(workspace, {[this] { m_tabs->setCurrentIndex(Try); },
                                                                  [this] { m_tabs->setCurrentIndex(Labels); }})),
      m_suspects(new SuspectsView(workspace)), m_board(new ChartBoard(*m_feed, workspace.preferences, name)),
      m_step(new StepPanel(workspace)), m_evaluations(new GridModel(this)), m_errors(new ErrorsView(workspace.home)),
      m_try(new TryView(workspace.home)), m_devices(new DevicesView), m_events(new EventsView(workspace.home)),
      m_plan(makeParagraph()), m_settings(makeTextView("runSettings", tr("Settings")))
{
    auto* charts = new QSplitter;
    charts->addWidget(m_board);
    charts->addWidget(m_step);
    charts->setSizes({5500, 4500});
    m_step->hide();
    m_settings->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));

    m_tabs->setObjectName("runTabs");
    m_tabs->addTab(m_result, tr("Result"));
    m_tabs->addTab(charts, tr("Charts"));
    m_tabs->addTab(makeTable(m_evaluations, "evaluations", tr("Evaluations")), tr("Evaluations"));
    m_tabs->addTab(m_errors, tr("Errors"));
    m_tabs->addTab(m_suspects, tr("Labels"));
    m_tabs->addTab(m_try, tr("Try it"));
    m_tabs->addTab(m_devices, tr("Devices"));
    m_tabs->addTab(m_events, tr("Events"));
    m_tabs->addTab(widgetOf(column({makeCard(column({m_plan})), {m_settings, 1}}, 10)), tr("Settings"));
    m_tabs->setCurrentIndex(Charts);
    setLayout(column({m_header, {m_tabs, 1}}, 6));
    setFocusProxy(m_tabs);

    connect(m_feed, &RunFeed::changed, this, &RunView::refresh);
    connect(m_tabs, &QTabWidget::currentChanged, this, &RunView::refresh);
    connect(&m_board->grid(), &ChartGrid::stepPicked, this,
            [this](RunId, std::int64_t step) { showStep(m_run, step); });
}

void RunView::showRun(RunId run)
{
    if (run == m_run.id)
        return;
    m_run = {.id = run, .settings = defaultSettings()};
    m_feed->follow(run > 0 ? std::vector{run} : std::vector<RunId>());
    m_board->grid().setFigures({});
    m_board->grid().showRange({});
    m_step->hide();
    m_awaitsResult = true;
    refresh();
}

void RunView::showStep(const RunRecord& run, std::int64_t step)
{
    showRun(run.id);
    m_awaitsResult = false;
    m_tabs->setCurrentIndex(Charts);
    m_step->showStep(run, step);
}

bool RunView::isStudied() const
{
    return m_step->isVisible() || m_errors->isVisible() || m_suspects->isVisible() || m_try->isVisible();
}

void RunView::refresh()
{
    const auto entry = m_feed->entries().find(m_run.id);
    const bool read = entry != m_feed->entries().end() && entry->second.curves;
    if (read)
        m_run = entry->second.run;
    if (!isVisible())
        return;
    const std::shared_ptr<const RunCurves> curves = read ? entry->second.curves : std::make_shared<RunCurves>();
    m_header->display(m_run, curves->tally());
    offerTabs();
    const Curve* evaluations = curves->find("eval/loss");
    m_errors->setRun(m_run, evaluations ? evaluations->size() : 0);
    switch (m_tabs->currentIndex()) {
    case Result: return m_result->setRun(m_run);
    case Labels: return m_suspects->setRun(m_run);
    case Evaluations: return showEvaluations(curves);
    case Try: return m_try->setRun(m_run);
    case Devices: return m_devices->display(m_run, curves);
    case Events: return m_events->display(m_run, curves->events());
    case Settings: return showSettings();
    default: return;
    }
}

void RunView::offerTabs()
{
    const bool hasModel = !m_run.active() && !m_run.imported() && !m_run.modelDir.empty();
    const auto offer = [this](Tab tab, bool offered) {
        if (!offered && m_tabs->currentIndex() == tab)
            m_tabs->setCurrentIndex(Charts);
        if (m_tabs->isTabVisible(tab) != offered)
            m_tabs->setTabVisible(tab, offered);
    };
    const QSignalBlocker blocker(m_tabs);
    for (const Tab tab : {Errors, Try, Devices, Events})
        offer(tab, !m_run.imported());
    offer(Result, hasModel);
    offer(Labels, hasModel && canFindSuspects(m_run.settings));
    // Unless the user has turned to something else.
    if (m_run.state == RunState::Finished && hasModel && std::exchange(m_awaitsResult, false) &&
        m_tabs->currentIndex() == Charts && m_step->isHidden())
        m_tabs->setCurrentIndex(Result);
}

void RunView::showEvaluations(const std::shared_ptr<const RunCurves>& curves)
{
    const EvaluationTable table(*curves);
    m_evaluations->setContent(
        {table.titles(), static_cast<int>(table.rowCount()), [curves, table](int row, int column, int role) {
             return role == Qt::DisplayRole ? table.row(row)[column] : QVariant();
         }});
}

void RunView::showSettings()
{
    const Arithmetic arithmetic(m_run.settings, m_run.facts);
    QStringList lines{RunText::position(m_run, nullptr)};
    if (m_run.facts.trainExamples > 0)
        lines = {arithmetic.batches().join(' '), arithmetic.totals().join(' ')};
    if (!m_run.modelDir.empty())
        lines << (m_run.modelStep < 0 ? tr("The trained model is in %1").arg(QString::fromStdString(m_run.modelDir))
                                      : tr("The model of step %1 is in %2")
                                            .arg(countText(m_run.modelStep), QString::fromStdString(m_run.modelDir)));
    if (!m_run.note.empty())
        lines << QString::fromStdString(m_run.note);
    m_plan->setText(lines.join('\n'));
    if (const QString yaml = QString::fromStdString(settingsYaml(knownSettings(m_run)));
        yaml != m_settings->toPlainText())
        m_settings->setPlainText(yaml);
}

void RunView::showEvent(QShowEvent*)
{
    refresh();
}

} // namespace truestep
