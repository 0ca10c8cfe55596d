#include "gui/inspect/improve_dialog.h"

#include "gui/common/widgets.h"
#include "report/run_text.h"
#include "report/verdict_text.h"

#include <QDoubleSpinBox>
#include <QTableView>

#include <atomic>

namespace truestep {

ImproveDialog::ImproveDialog(const Workspace& workspace, const RunRecord& run, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_run(run.id), m_minutes(new QDoubleSpinBox),
      m_status(makeParagraph(tr("Truestep trains variations of this run, one after another: other learning rates, "
                                "lengths and batch sizes. It stops the poor ones early, and names the best."))),
      m_trials(new GridModel(this)), m_table(makeTable(m_trials, "trials", tr("Trials"))),
      m_start(makeButton(tr("Start"), "startSearch", "primary")), m_stop(makeButton(tr("Stop"), "stopSearch")),
      m_open(makeButton(tr("Open the winner"), "openWinner", "primary"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Improve this run"));
    m_status->setObjectName("searchStatus");
    m_minutes->setObjectName("minutes");
    m_minutes->setDecimals(1);
    m_minutes->setRange(0.1, 10'000);
    m_minutes->setValue(10);
    QLabel* label = makeLabel(tr("Time budget (minutes)"), "muted");
    label->setBuddy(m_minutes);
    QPushButton* close = makeButton(tr("Close"), "closeSearch");
    m_start->setDefault(true);
    for (QWidget* later : std::initializer_list<QWidget*>{m_table, m_stop, m_open})
        later->hide();
    setLayout(column({makeLabel(QString::fromStdString(run.settings.name), "heading"),
                      m_status,
                      {m_table, 1},
                      row({label, m_minutes, Stretch(), close, m_stop, m_start, m_open})},
                     12));
    layout()->setContentsMargins(16, 16, 16, 16);
    setMinimumWidth(fontMetrics().horizontalAdvance('x') * 80);

    connect(m_start, &QPushButton::clicked, this, &ImproveDialog::start);
    connect(m_stop, &QPushButton::clicked, this, [this] { m_enough.request_stop(); });
    connect(close, &QPushButton::clicked, this, &QDialog::close);
    connect(m_open, &QPushButton::clicked, this, [this] {
        m_workspace.openRun(m_winner);
        QDialog::close();
    });
}

void ImproveDialog::start()
{
    m_minutes->setEnabled(false);
    m_start->hide();
    m_stop->show();
    // The search may outlive the engine, so only this thread calls that.
    const auto waiting = std::make_shared<std::atomic<RunId>>(0);
    const auto work = [id = m_run, seconds = 60 * m_minutes->value(), home = m_workspace.home, waiting,
                       enough = m_enough](const Progress& progress) {
        const std::stop_callback closed(progress.stop, [&] { std::stop_source(enough).request_stop(); });
        const Improvement found = improveRun(id, seconds, home, [&](RunId trial) { *waiting = trial; },
                                             {enough.get_token(), progress.observer});
        const RunLog log(home);
        return Outcome{found.winner, VerdictText::winner(id, found, log, progress),
                       VerdictText::trials(found, log).lines(found.trials.size())};
    };
    const auto progressed = [this, waiting](const Activity& activity) {
        if (const RunId trial = waiting->exchange(0); trial > 0)
            m_workspace.engine.adoptQueuedRuns(trial);
        m_status->setText(RunText::activity(activity));
    };
    m_search.start(work, {[this](const Outcome& outcome) { conclude(outcome); },
                          [this](const Error& error) {
                              conclude({m_run, {error.what()}, {{}}});
                          },
                          progressed});
}

void ImproveDialog::conclude(const Outcome& outcome)
{
    m_winner = outcome.winner;
    m_status->setText(outcome.lines.join('\n'));
    m_trials->setRows(outcome.trials[0], outcome.trials.mid(1));
    m_table->setVisible(outcome.trials.size() > 1);
    m_stop->hide();
    m_open->setVisible(m_winner != m_run);
    adjustSize();
}

} // namespace truestep
