#pragma once

#include "gui/charts/chart_grid.h"
#include "gui/common/grid_model.h"

namespace truestep {

/// Load, memory and speed of each rank, and where its time goes.
class DevicesView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DevicesView)

public:
    DevicesView();

    void display(const RunRecord& run, const std::shared_ptr<const RunCurves>& curves);

private:
    ChartGrid* m_grid;
    GridModel* m_model;
};

} // namespace truestep
