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
class ResultView;
class RunHeader;
class StepPanel;
class SuspectsView;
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
    enum Tab : std::uint8_t { Result, Charts, Evaluations, Errors, Labels, Try, Devices, Events, Settings };

    /// Of the tabs, only the one in sight.
    void refresh();
    void offerTabs();
    void showEvaluations(const std::shared_ptr<const RunCurves>& curves);
    void showSettings();

    RunRecord m_run;
    RunFeed* m_feed;
    RunHeader* m_header;
    QTabWidget* m_tabs;
    /// The run's result is still to be put in sight, once it has one.
    bool m_awaitsResult = false;
    ResultView* m_result;
    SuspectsView* m_suspects;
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
