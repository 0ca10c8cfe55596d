#pragma once

#include "gui/common/workspace.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace truestep {

/// A run's name, state, progress and chief figures, and the buttons that pause, stop and resume it.
class RunHeader : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RunHeader)

public:
    /// The two widgets stand at the ends of the title row.
    RunHeader(Engine& engine, QWidget* beforeTitle, QWidget* afterTitle);

    void display(const RunRecord& run, const RunTally& tally);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void showFigures();

    RunRecord m_run;
    RunTally m_tally;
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
    /// Titles and values.
    std::array<std::pair<QLabel*, QLabel*>, 6> m_figures;
};

} // namespace truestep
