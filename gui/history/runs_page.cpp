#include "gui/history/runs_page.h"

#include "gui/history/delete_button.h"
#include "gui/history/export_button.h"
#include "gui/history/runs_model.h"
#include "gui/monitor/run_view.h"
#include "gui/style/widgets.h"
#include "supervisor/engine.h"
#include "supervisor/log_watcher.h"

#include <QHeaderView>
#include <QSortFilterProxyModel>
#include <QTableView>

namespace truestep {

RunsPage::RunsPage(const Home& home, Engine& engine, LogWatcher& watcher)
    : m_model(new RunsModel(this)), m_sorted(new QSortFilterProxyModel(this)), m_table(new QTableView)
{
    QPushButton* newRun = makeButton(tr("New run"), "newRunFromRuns", "primary");
    QPushButton* back = makeButton(tr("‹ Runs"), "back");
    back->setShortcut(Qt::Key_Escape);
    m_empty = makeEmptyState(tr("No runs yet"),
                             tr("Every run that you start is kept here, with its curves and settings."), newRun);
    m_tablePage = makeTablePage(home, engine);
    m_view = new RunView(engine, watcher, back,
                         new ExportButton(home, "exportOpened", [this] { return std::vector{m_view->run()}; }));
    for (QWidget* page : {m_empty, m_tablePage, static_cast<QWidget*>(m_view)})
        addWidget(page);

    connect(newRun, &QPushButton::clicked, this, &RunsPage::newRunWanted);
    connect(back, &QPushButton::clicked, this, &RunsPage::showTable);
    connect(&watcher, &LogWatcher::runsChanged, this, [this](const std::vector<RunRecord>& runs) {
        m_model->setRuns(runs);
        if (currentWidget() == m_view && std::ranges::count(runs, m_view->run().id, &RunRecord::id) == 0)
            showTable();
        if (runs.empty())
            setCurrentWidget(m_empty);
        if (currentWidget() == m_empty && !runs.empty()) {
            setCurrentWidget(m_tablePage);
            m_table->selectRow(0);
            if (isVisible())
                m_table->setFocus();
        }
    });
}

QWidget* RunsPage::makeTablePage(const Home& home, Engine& engine)
{
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(RunsModel::sortRole);
    m_sorted->setSortCaseSensitivity(Qt::CaseInsensitive);
    m_table->setObjectName("runs");
    styleAsList(m_table);
    m_table->setAccessibleName(tr("Runs"));
    m_table->setModel(m_sorted);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(RunsModel::Id, Qt::DescendingOrder);
    QHeaderView* header = m_table->horizontalHeader();

    header->setResizeContentsPrecision(40); // Rows to measure.
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(RunsModel::Name, QHeaderView::Stretch);

    QPushButton* openButton = makeButton(tr("Open"), "open", "primary");
    auto* exportButton = new ExportButton(home, "exportSelected", [this] { return selectedRuns(); });
    connect(m_table, &QTableView::activated, this, &RunsPage::open);
    connect(openButton, &QPushButton::clicked, this,
            [this] { open(m_table->selectionModel()->selectedRows().value(0)); });
    QPushButton* resumeButton = makeButton(tr("Resume"), "resumeSelected");
    auto* deleteButton = new DeleteButton(home, [this] { return selectedRuns(); });
    connect(resumeButton, &QPushButton::clicked, this, [this, &engine] {
        for (const RunRecord& run : selectedRuns())
            engine.resume(run.id);
    });
    const auto enable = [this, openButton, exportButton, resumeButton, deleteButton] {
        const std::vector<RunRecord> runs = selectedRuns();
        openButton->setEnabled(runs.size() == 1);
        exportButton->setEnabled(!runs.empty());
        resumeButton->setVisible(!runs.empty() && std::ranges::all_of(runs, &RunRecord::resumable));
        deleteButton->setEnabled(!runs.empty() && std::ranges::none_of(runs, &RunRecord::active));
    };
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, enable);
    connect(m_sorted, &QAbstractItemModel::dataChanged, this, enable);
    connect(m_sorted, &QAbstractItemModel::modelReset, this, enable);
    return widgetOf(
        column({row({makeLabel(tr("Runs"), "title"), Stretch(), resumeButton, deleteButton, exportButton, openButton}),
                {m_table, 1}},
               12));
}

void RunsPage::showTable()
{
    if (currentWidget() == m_empty)
        return;
    setCurrentWidget(m_tablePage);
    m_table->setFocus();
}

std::vector<RunRecord> RunsPage::selectedRuns() const
{
    std::vector<RunRecord> runs;
    for (const QModelIndex& index : m_table->selectionModel()->selectedRows())
        runs.push_back(m_model->run(m_sorted->mapToSource(index).row()));
    return runs;
}

void RunsPage::open(const QModelIndex& index)
{
    if (!index.isValid())
        return;
    m_view->showRun(m_model->run(m_sorted->mapToSource(index).row()).id);
    setCurrentWidget(m_view);
}

} // namespace truestep
