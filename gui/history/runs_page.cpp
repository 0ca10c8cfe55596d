#include "gui/history/runs_page.h"

#include "gui/common/widgets.h"
#include "gui/history/compare_view.h"
#include "gui/history/import_button.h"
#include "gui/history/notes_dialog.h"
#include "gui/history/runs_table.h"
#include "gui/inspect/export_button.h"
#include "gui/monitor/run_view.h"
#include "jobs/branch.h"
#include "preflight/finding.h"
#include "report/run_text.h"
#include "runlog/retention.h"

#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QShortcut>
#include <QSplitter>
#include <ranges>

namespace truestep {

RunsPage::RunsPage(const Workspace& workspace)
    : m_workspace(workspace), m_deleting(this), m_freeing(this, [this](const QString& text) { showToast(this, text); }),
      m_table(new RunsTable(workspace.preferences)), m_compare(new CompareView(workspace)),
      m_import(new ImportButton(workspace))
{
    QPushButton* newRun = makeButton(tr("New run"), "newRunFromRuns", "primary");
    QPushButton* importFirst = makeButton(tr("Import"), "importFirst");
    importFirst->setMenu(m_import->menu());
    QPushButton* back = makeButton(tr("‹ Runs"), "back");
    back->setShortcut(Qt::Key_Escape);
    addWidget(m_empty =
                  makeEmptyState(tr("No runs yet"),
                                 tr("Every run that you start or import is kept here, with its curves and settings."),
                                 {newRun, importFirst}));
    addWidget(m_tablePage = makeTablePage());
    addWidget(m_view = new RunView(workspace, "opened", back));

    connect(newRun, &QPushButton::clicked, this, &RunsPage::newRunWanted);
    connect(back, &QPushButton::clicked, this, &RunsPage::showTable);
    connect(m_import, &ImportButton::told, this, [this](const QString& text) { showToast(this, text); });
    connect(&workspace.watcher, &LogWatcher::runsChanged, this, &RunsPage::setRuns);
    connect(m_table, &RunsTable::selectedRunsChanged, this, [this] {
        // Nothing is read for a page that has never been looked at.
        if (isVisible())
            m_compare->setRuns(m_table->selectedRuns());
    });
    connect(m_compare, &CompareView::legendChanged, m_table, &RunsTable::setLegend);
    connect(m_compare, &CompareView::stepPicked, this, [this](const RunRecord& run, std::int64_t step) {
        open(run.id);
        m_view->showStep(run, step);
    });
}

QWidget* RunsPage::makeTablePage()
{
    auto* filter = new QLineEdit;
    filter->setObjectName("filter");
    filter->setAccessibleName(tr("Filter"));
    filter->setPlaceholderText(tr("Words, or tests such as seed=1"));
    filter->setToolTip(plainToolTip(tr("Finds words in names, models, states, tags and notes. Any setting or metric "
                                       "can be tested, as in learning_rate>1e-4 eval/loss<0.5.")));
    filter->setClearButtonEnabled(true);
    filter->setAcceptDrops(false); // The window sorts dropped files itself.
    QPushButton* columns = makeButton(tr("Columns"), "columns");
    columns->setMenu(new QMenu(columns));
    m_table->offerColumns(columns->menu());

    m_disk = makeButton({}, "freeSpace");
    m_disk->setToolTip(
        plainToolTip(tr("What all runs take on disk. Click to free the checkpoints that they can do without.")));
    connect(m_disk, &QPushButton::clicked, this, [this] { offerToFree(m_runs); });

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_table);
    splitter->addWidget(m_compare);
    splitter->setSizes({3000, 7000});
    splitter->restoreState(m_workspace.preferences.value("runs/split").toByteArray());
    QWidget* page = widgetOf(column(
        {row({makeLabel(tr("Runs"), "title"), {filter, 1}, m_disk, columns, m_import, makeActions()}), {splitter, 1}},
        8));

    connect(filter, &QLineEdit::textChanged, m_table, &RunsTable::setQuery);
    connect(filter, &QLineEdit::returnPressed, m_table, [this] {
        m_table->selectAll();
        m_table->setFocus();
    });
    new QShortcut(QKeySequence::Find, page, filter, qOverload<>(&QWidget::setFocus));
    connect(splitter, &QSplitter::splitterMoved, this,
            [this, splitter] { m_workspace.preferences.setValue("runs/split", splitter->saveState()); });
    return page;
}

QLayout* RunsPage::makeActions()
{
    QPushButton* openButton = makeButton(tr("Open"), "open", "primary");
    QPushButton* resume = makeButton(tr("Resume"), "resumeSelected");
    QPushButton* more = makeButton(tr("Edit"), "editRuns");
    auto* exportButton = new ExportButton(m_workspace.home, "exportSelected", [this] {
        std::vector<RunRecord> runs;
        for (const auto& run : m_table->selectedRuns())
            runs.push_back(*run);
        return runs;
    });
    more->setMenu(new QMenu(more));
    const auto offer = [&](const QString& text, const char* name, const QKeySequence& keys,
                           const std::function<void()>& act) {
        QAction* action = more->menu()->addAction(text, keys, this, act);
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetShortcut);
        m_table->addAction(action);
        return action;
    };
    QAction* annotate = offer(tr("Name, tags and note…"), "annotate", Qt::Key_F2,
                              [this] { (new NotesDialog(m_workspace.home, m_table->selectedRuns(), this))->open(); });
    QAction* clone = offer(tr("Clone into the form"), "clone", Qt::CTRL | Qt::Key_D, [this] {
        m_workspace.fillForm(
            [run = m_table->selectedRuns().at(0), home = m_workspace.home] { return settingsToRepeat(*run, home); });
    });
    QAction* free =
        offer(tr("Free checkpoints…"), "freeCheckpoints", {}, [this] { offerToFree(m_table->selectedRuns()); });
    QAction* remove = offer(tr("Delete…"), "delete", QKeySequence::Delete, [this] { askToDelete(); });
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);

    connect(m_table, &QTableView::activated, openButton, &QPushButton::click);
    connect(openButton, &QPushButton::clicked, this, [this] { open(m_table->selectedRuns().at(0)->id); });
    connect(resume, &QPushButton::clicked, this, [this] {
        for (const auto& run : m_table->selectedRuns())
            m_workspace.engine.resume(run->id);
    });
    connect(m_table, &RunsTable::selectedRunsChanged, this, [=, this] {
        const RunList runs = m_table->selectedRuns();
        openButton->setEnabled(runs.size() == 1);
        clone->setEnabled(runs.size() == 1);
        exportButton->setEnabled(!runs.empty());
        free->setEnabled(!runs.empty());
        annotate->setEnabled(!runs.empty());
        resume->setVisible(!runs.empty() && std::ranges::all_of(runs, &RunRecord::resumable));
        remove->setEnabled(!runs.empty() && std::ranges::none_of(runs, &RunRecord::active));
    });
    return row({more, exportButton, resume, openButton});
}

void RunsPage::setRuns(const RunList& runs)
{
    m_table->setRuns(m_runs = runs);
    double bytes = 0;
    for (const auto& run : runs)
        bytes += run->diskBytes;
    m_disk->setText(tr("%1 on disk…").arg(QString::fromStdString(sizeText(bytes))));
    if (runs.empty()) {
        setCurrentWidget(m_empty);
    } else if (currentWidget() == m_empty) {
        setCurrentWidget(m_tablePage);
        showTable();
    } else if (currentWidget() == m_view && std::ranges::count(runs, m_view->run().id, &RunRecord::id) == 0) {
        showTable();
    }
}

void RunsPage::showTable()
{
    if (currentWidget() == m_empty)
        return;
    setCurrentWidget(m_tablePage);
    m_view->showRun(0);
    if (isVisible())
        m_table->setFocus();
}

void RunsPage::import(const QStringList& paths)
{
    m_import->import(paths);
}

void RunsPage::open(RunId run)
{
    m_view->showRun(run);
    setCurrentWidget(m_view);
    m_view->setFocus();
}

void RunsPage::askToDelete()
{
    const RunList runs = m_table->selectedRuns();
    std::vector<std::string> names(runs.size());
    std::ranges::transform(runs, names.begin(), [](const auto& run) { return run->settings.name; });
    QMessageBox* question =
        makeQuestion(this, tr("Delete runs"),
                     tr("This removes the log, the model and the checkpoints of %1. It cannot be undone.")
                         .arg(QString::fromStdString(listText(names))));
    QPushButton* confirm = makeButton(tr("Delete"), "confirmDelete");
    question->addButton(confirm, QMessageBox::DestructiveRole);
    connect(confirm, &QPushButton::clicked, this, [this, runs] {
        m_deleting.start([home = m_workspace.home, runs](const Progress&) {
            // The newest first, since it may be based on an older one.
            for (const auto& run : std::views::reverse(runs))
                deleteRun(home, run->id);
            return Message();
        });
    });
    question->open();
}

void RunsPage::offerToFree(const RunList& runs)
{
    const auto ask = [this, runs](double bytes) {
        if (bytes == 0)
            return showToast(this, tr("No checkpoints can be freed. To free more space, delete runs."));
        QMessageBox* question = makeQuestion(this, tr("Free checkpoints"), RunText::offerToFree(bytes));
        QPushButton* confirm = makeButton(tr("Free checkpoints"), "confirmFree");
        question->addButton(confirm, QMessageBox::DestructiveRole);
        connect(confirm, &QPushButton::clicked, this, [this, runs] {
            m_freeing.start([home = m_workspace.home, runs](const Progress&) {
                return Message::tr("Freed %1").arg(sizeText(freeCheckpoints(RunLog(home), runs)));
            });
        });
        question->open();
    };
    m_measuring.start([home = m_workspace.home, runs](const Progress&) { return freeableBytes(RunLog(home), runs); },
                      {ask, [this](const Error& error) { showToast(this, error.what()); }});
}

void RunsPage::showEvent(QShowEvent*)
{
    m_compare->setRuns(m_table->selectedRuns());
}

} // namespace truestep
