#pragma once

#include "gui/charts/run_feed.h"
#include "gui/common/workspace.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTabWidget;

namespace truestep {

class ChartBoard;
class DevicesView;
class ErrorsView;
class EventsView;
class GridModel;
class RunHeader;
class StepPanel;
class TryView;

/// One run, live or past: its header, and a tab for each way of looking at it.
class RunView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RunView)

public:
    /// `name` keeps its preferences apart. The widget stands before the title.
    RunView(const Workspace& workspace, const QString& name, QWidget* beforeTitle = nullptr);

    /// 0 for none.
    void showRun(RunId run);
    void showStep(const RunRecord& run, std::int64_t step);
    const RunRecord& run() const { return m_run; }
    /// Its examples or its answers are in sight.
    bool isStudied() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Tab : std::uint8_t { Charts, Evaluations, Errors, Try, Devices, Events, Settings };

    /// Of the tabs, only the one in sight.
    void refresh();
    void showEvaluations(const std::shared_ptr<const RunCurves>& curves);
    void showSettings();

    RunRecord m_run;
    RunFeed* m_feed;
    RunHeader* m_header;
    QTabWidget* m_tabs;
    ChartBoard* m_board;
    StepPanel* m_step;
    GridModel* m_evaluations;
    ErrorsView* m_errors;
    TryView* m_try;
    DevicesView* m_devices;
    EventsView* m_events;
    QLabel* m_plan;
    QPlainTextEdit* m_settings;
};

} // namespace truestep
