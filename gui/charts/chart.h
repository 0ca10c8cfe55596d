#pragma once

#include "gui/charts/lines.h"

#include <QCoreApplication>
#include <QFrame>

class QLabel;

namespace truestep {

class Plot;

/// A card with a figure and its readout. It only asks for changes of the view, which its grid makes for all charts.
class Chart : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(Chart)

public:
    struct Requests {
        /// Nothing for all there is.
        std::function<void(std::optional<AxisRange>)> show;
        std::function<void(const Figure&, std::optional<double>)> point;
        std::function<void(RunId, std::int64_t step)> pick;
        std::function<void(const Figure&)> save;
    };

    explicit Chart(Requests requests);

    void setFigure(const Figure& figure);
    const Figure& figure() const;
    void setCursorAt(std::optional<double> x);
    /// The part that takes the mouse and the keys.
    QWidget* canvas() const;

    /// A trace's value at a position, or its latest. Empty if it has none.
    static QString valueText(const Figure& figure, const Trace& trace, std::optional<double> x);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void onMouse(const QMouseEvent& event);
    bool onWheel(const QWheelEvent& event);
    bool onKey(const QKeyEvent& event);
    void zoom(double factor, double around);
    void pan(double distance);
    /// The step of the highest point there, among all traces.
    void pick(double from, double to) const;
    void showReadout();

    Requests m_requests;
    Plot* m_plot;
    QLabel* m_title;
    QLabel* m_readout;
    std::optional<double> m_cursor;
    /// The pixel at which the button went down, or to which it has been dragged.
    double m_grip = 0;
    bool m_dragged = false;
};

} // namespace truestep
