#pragma once

#include "gui/history/runs_model.h"

#include <QTableView>

class QMenu;
class QSettings;

namespace truestep {

/// The table of runs. It remembers its columns and its order.
class RunsTable : public QTableView {
    Q_OBJECT

public:
    explicit RunsTable(QSettings& preferences);

    void setRuns(const RunList& runs);
    void setQuery(const QString& query);
    void setLegend(RunsModel::Legend legend);
    /// The oldest first.
    RunList selectedRuns() const;
    void select(const std::vector<RunId>& runs);
    /// Lists every fact, setting and metric, each time that it opens.
    void offerColumns(QMenu* menu);

signals:
    /// Also when one of them changes.
    void selectedRunsChanged();

private:
    void toggleColumn(const std::string& key);
    void fitColumns();

    QSettings& m_preferences;
    RunsModel* m_model;
    SortedRuns* m_sorted;
};

} // namespace truestep
