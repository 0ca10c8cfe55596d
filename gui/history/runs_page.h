#pragma once

#include "runlog/run_log.h"

#include <QStackedWidget>

class QSortFilterProxyModel;
class QTableView;

namespace truestep {

class Engine;
class LogWatcher;
class RunsModel;
class RunView;

/// The table of all runs, and the run opened from it.
class RunsPage : public QStackedWidget {
    Q_OBJECT

public:
    RunsPage(const Home& home, Engine& engine, LogWatcher& watcher);

    void showTable();

signals:
    void newRunWanted();

private:
    QWidget* makeTablePage(const Home& home, Engine& engine);
    std::vector<RunRecord> selectedRuns() const;
    void open(const QModelIndex& index);

    RunsModel* m_model;
    QSortFilterProxyModel* m_sorted;
    QTableView* m_table;
    QWidget* m_empty = nullptr;
    QWidget* m_tablePage = nullptr;
    RunView* m_view = nullptr;
};

} // namespace truestep
