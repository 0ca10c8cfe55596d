#pragma once

#include "gui/charts/chart_board.h"
#include "gui/common/file_work.h"
#include "gui/common/grid_model.h"
#include "gui/common/live_result.h"
#include "gui/common/workspace.h"
#include "gui/history/runs_model.h"

#include <QTabWidget>

class QPushButton;

namespace truestep {

/// Some runs, overlaid, and what tells them apart.
class CompareView : public QTabWidget {
    Q_OBJECT

public:
    explicit CompareView(const Workspace& workspace);

    void setRuns(const RunList& runs);

signals:
    void legendChanged(const truestep::RunsModel::Legend& legend);
    void stepPicked(const truestep::RunRecord& run, std::int64_t step);

private:
    void sendLegend(const Figure* pointed, std::optional<double> x);
    void showDifferences();
    void showVerdict();
    void compareOnFile();

    Home m_home;
    RunFeed* m_feed;
    ChartBoard* m_board;
    GridModel* m_differences;
    QLabel* m_verdict;
    QLabel* m_remark;
    QPushButton* m_onFile;
    LiveResult<QStringList> m_comparing;
    FileWork m_scoring;
    size_t m_selected = 0;
    /// The chart under the mouse, and the position in it.
    std::optional<std::pair<Figure, double>> m_pointed;
};

} // namespace truestep
