#pragma once

#include "gui/charts/chart_grid.h"
#include "gui/charts/run_feed.h"

class QCheckBox;
class QComboBox;
class QSettings;
class QSlider;

namespace truestep {

/// The charts of a feed's runs, under the controls for how they are drawn. It remembers those under its `name`.
class ChartBoard : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ChartBoard)

public:
    ChartBoard(RunFeed& feed, QSettings& preferences, const QString& name);

    ChartGrid& grid() const { return *m_grid; }
    /// As they are drawn, with the colours of their groups.
    std::vector<Trace> traces() const;

private:
    QCheckBox* makeSwitch(const QString& text, const char* name, const QString& help);
    void applyOptions();
    void refresh();

    RunFeed& m_feed;
    QSettings& m_preferences;
    QString m_name;
    ChartGrid* m_grid;
    QComboBox* m_axis;
    QSlider* m_smoothing;
    QCheckBox* m_log;
    QCheckBox* m_clip;
    QCheckBox* m_group;
    QLabel* m_key;
    /// For each run, the first of its seed group. Empty if no two share one.
    std::vector<size_t> m_groups;
    std::vector<std::pair<RunId, std::int64_t>> m_grouped;
};

} // namespace truestep
