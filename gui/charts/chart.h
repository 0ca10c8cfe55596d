#pragma once

#include <QCoreApplication>
#include <QFrame>

class QCPGraph;
class QCustomPlot;
class QLabel;

namespace truestep {

/// A card with one value for each step, and optionally a sparse evaluation series. No point is dropped: QCustomPlot
/// draws the minimum and maximum of each pixel, and a value that is not finite leaves a gap.
class Chart : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(Chart)

public:
    struct Look {
        QString title;
        /// A smoothed curve over the faint raw one.
        bool smoothed = false;
        bool withEvaluations = false;
    };

    explicit Chart(Look look);

    void clear();
    /// Set it before adding steps: it decides how far to smooth.
    void setTotalSteps(std::int64_t steps) { m_totalSteps = steps; }
    /// In rising order.
    void addStep(std::int64_t step, double value);
    void addEvaluation(std::int64_t step, double value);
    /// A cross at the top, for a step that was not finite.
    void markStep(std::int64_t step);
    /// Shows what was added, at the next turn of the event loop.
    void redraw();

    int stepCount() const;
    int evaluationCount() const;
    int markCount() const;

protected:
    void changeEvent(QEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void applyTheme();
    void include(double value);
    /// The values at a step, or the latest.
    void showReadout(std::optional<double> step);

    Look m_look;
    QCustomPlot* m_plot;
    QCPGraph* m_raw;
    QCPGraph* m_smooth;
    QCPGraph* m_evaluations;
    QCPGraph* m_marks;
    QLabel* m_stepReadout;
    QLabel* m_evaluationReadout;
    std::int64_t m_totalSteps = 0;
    std::optional<double> m_hoveredStep;

    struct Running {
        double weightedSum = 0;
        double weight = 0;
        double lowest = std::numeric_limits<double>::infinity();
        double highest = -std::numeric_limits<double>::infinity();
    } m_running;
};

} // namespace truestep
