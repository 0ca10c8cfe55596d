#pragma once

#include "report/run_text.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;
class QTableWidget;

namespace truestep {

class Chart;
class Engine;
class LogWatcher;
struct RunUpdate;

/// One run, live or past: its progress, charts and settings.
class RunView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RunView)

public:
    /// The two widgets stand at the ends of the title row.
    RunView(Engine& engine, LogWatcher& watcher, QWidget* beforeTitle = nullptr, QWidget* afterTitle = nullptr);

    void showRun(RunId run);
    const RunRecord& run() const { return m_run; }

protected:
    void changeEvent(QEvent* event) override;

private:
    enum Figure : std::uint8_t { EvalLoss, Headline, Examples, Tokens, Elapsed, TimeLeft, FigureCount };

    QLayout* makeFigures();
    QWidget* makeTabs();
    void clearHistory();
    void absorb(const RunUpdate& update);
    void showStatus();
    void showSettings();
    void showEvaluations();
    void showEvents(const std::vector<RunEvent>& added);

    LogWatcher& m_watcher;
    int m_subscription = 0;
    RunRecord m_run;
    RunTally m_tally;
    std::vector<MetricRecord> m_metrics;
    /// The step in the last row of `m_evaluations`.
    std::int64_t m_lastEvaluated = 0;
    std::optional<RunActivity> m_activity;
    /// What the engine said of the run's end, which a failing log may not hold.
    QString m_refusal;

    QLabel* m_name;
    QLabel* m_state;
    QPushButton* m_resume;
    QPushButton* m_pause;
    QPushButton* m_stop;
    QLabel* m_position;
    QProgressBar* m_progress;
    QLabel* m_error;
    std::array<QLabel*, FigureCount> m_figures{};
    std::array<QLabel*, FigureCount> m_figureTitles{};
    Chart* m_loss;
    Chart* m_learningRate;
    Chart* m_gradientNorm;
    Chart* m_speed;
    QTableWidget* m_evaluations;
    QPlainTextEdit* m_events;
    QLabel* m_plan;
    QPlainTextEdit* m_settings;
};

} // namespace truestep
