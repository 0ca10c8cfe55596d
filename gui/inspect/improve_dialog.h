#pragma once

#include "gui/common/grid_model.h"
#include "gui/common/workspace.h"
#include "jobs/background_job.h"

#include <QCoreApplication>
#include <QDialog>

class QDoubleSpinBox;
class QLabel;

namespace truestep {

/// Asks for a time budget, follows the search for better settings, and names its winner. Closing it ends the search.
class ImproveDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ImproveDialog)

public:
    ImproveDialog(const Workspace& workspace, const RunRecord& run, QWidget* parent);

private:
    struct Outcome {
        RunId winner;
        QStringList lines;
        QList<QStringList> trials;
    };

    void start();
    void conclude(const Outcome& outcome);

    const Workspace& m_workspace;
    RunId m_run;
    RunId m_winner = 0;
    /// Ends the search, and keeps its outcome.
    std::stop_source m_enough;
    BackgroundJob<Outcome> m_search;
    QDoubleSpinBox* m_minutes;
    QLabel* m_status;
    GridModel* m_trials;
    QTableView* m_table;
    QPushButton* m_start;
    QPushButton* m_stop;
    QPushButton* m_open;
};

} // namespace truestep
