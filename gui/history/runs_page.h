#pragma once

#include "gui/common/file_work.h"
#include "gui/common/workspace.h"

#include <QStackedWidget>

class QPushButton;

namespace truestep {

class CompareView;
class ImportButton;
class RunsTable;
class RunView;

/// The table of all runs over the charts of those selected, and the run opened from it.
class RunsPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit RunsPage(const Workspace& workspace);

    void showTable();
    void open(RunId run);
    void import(const QStringList& paths);

signals:
    void newRunWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeTablePage();
    QLayout* makeActions();
    void setRuns(const RunList& runs);
    void askToDelete();
    void offerToFree(const RunList& runs);

    const Workspace& m_workspace;
    FileWork m_deleting;
    FileWork m_freeing;
    BackgroundJob<double> m_measuring;
    RunList m_runs;
    QPushButton* m_disk = nullptr;
    RunsTable* m_table;
    CompareView* m_compare;
    ImportButton* m_import;
    QWidget* m_empty = nullptr;
    QWidget* m_tablePage = nullptr;
    RunView* m_view = nullptr;
};

} // namespace truestep
