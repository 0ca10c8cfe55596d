#pragma once

#include "gui/common/grid_model.h"
#include "gui/common/workspace.h"

#include <QWidget>

class QPushButton;

namespace truestep {

/// The runs that are training, and those that wait, in their order.
class QueuePanel : public QWidget {
    Q_OBJECT

public:
    explicit QueuePanel(const Workspace& workspace);

    /// It hides if it would list only the run that is `shown` beside it.
    void setRuns(const RunList& all, RunId shown);

signals:
    void chosen(truestep::RunId run);

private:
    /// The queued run so many rows from the selected one, or null.
    const RunRecord* queuedAt(int offset) const;
    void enable();

    RunList m_runs;
    GridModel* m_model;
    QTableView* m_table;
    QPushButton* m_earlier;
    QPushButton* m_later;
    QPushButton* m_remove;
};

} // namespace truestep
