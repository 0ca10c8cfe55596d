#include "gui/charts/chart_board.h"

#include "gui/common/widgets.h"
#include "report/run_fields.h"
#include "report/run_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSettings>
#include <QSlider>

namespace truestep {

ChartBoard::ChartBoard(RunFeed& feed, QSettings& preferences, const QString& name)
    : m_feed(feed), m_preferences(preferences), m_name(name + "/"), m_grid(new ChartGrid), m_axis(new QComboBox),
      m_smoothing(new QSlider(Qt::Horizontal)),
      m_log(makeSwitch(tr("Log scale"), "logScale", tr("Draws values on a logarithmic axis."))),
      m_clip(makeSwitch(tr("Clip outliers"), "clipOutliers",
                        tr("Fits the axis to most values. The others run off the chart."))),
      m_group(makeSwitch(
          tr("Group seeds"), "groupSeeds",
          tr("Draws runs that differ only in their seed as a mean, in a band from the lowest to the highest."))),
      m_key(makeParagraph({}, "muted"))
{
    for (const XAxis axis : {XAxis::Step, XAxis::Epoch, XAxis::Examples, XAxis::Tokens, XAxis::Time})
        m_axis->addItem(RunText::axisTitle(axis));
    m_axis->setObjectName("axis");
    m_axis->setAccessibleName(tr("Horizontal axis"));
    m_axis->setCurrentIndex(std::clamp(preferences.value(m_name + "axis").toInt(), 0, m_axis->count() - 1));
    m_smoothing->setObjectName("smoothing");
    m_smoothing->setAccessibleName(tr("Smoothing"));
    m_smoothing->setRange(0, 30);
    m_smoothing->setPageStep(5);
    m_smoothing->setFixedWidth(100);
    m_smoothing->setValue(preferences.value(m_name + "smoothing", 10).toInt());

    QPushButton* reset = makeButton(tr("Show all"), "showAll", "link");
    reset->setShortcut(Qt::CTRL | Qt::Key_0);
    reset->hide();
    setLayout(column(
        {row({m_axis, makeLabel(tr("Smoothing"), "muted"), m_smoothing, m_log, m_clip, m_group, Stretch(), reset}, 10),
         {m_grid, 1},
         m_key},
        4));

    connect(m_axis, &QComboBox::currentIndexChanged, this, [this] {
        m_grid->showRange({});
        applyOptions();
    });
    connect(m_smoothing, &QSlider::valueChanged, this, &ChartBoard::applyOptions);
    connect(reset, &QPushButton::clicked, this, [this] { m_grid->showRange({}); });
    connect(m_grid, &ChartGrid::zoomed, reset, &QWidget::setVisible);
    connect(&feed, &RunFeed::changed, this, &ChartBoard::refresh);
    applyOptions();
}

QCheckBox* ChartBoard::makeSwitch(const QString& text, const char* name, const QString& help)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setToolTip(help);
    box->setChecked(m_preferences.value(m_name + name).toBool());
    connect(box, &QCheckBox::toggled, this, [this, name](bool on) {
        m_preferences.setValue(m_name + name, on);
        emit m_feed.changed();
    });
    return box;
}

void ChartBoard::applyOptions()
{
    m_preferences.setValue(m_name + "axis", m_axis->currentIndex());
    m_preferences.setValue(m_name + "smoothing", m_smoothing->value());
    const double window = std::pow(10, m_smoothing->value() / 10.0);
    m_smoothing->setToolTip(tr("Averages over about %1 points.").arg(sumText(window)));
    m_feed.setOptions({static_cast<XAxis>(m_axis->currentIndex()), window});
}

std::vector<Trace> ChartBoard::traces() const
{
    std::vector<Trace> traces = m_feed.traces();
    for (size_t index = 0; m_group->isChecked() && m_groups.size() == traces.size() && index < traces.size(); ++index) {
        if (std::ranges::count(m_groups, m_groups[index]) > 1) {
            traces[index].group = static_cast<std::int64_t>(m_groups[index]);
            traces[index].hue = traces[m_groups[index]].hue;
        }
    }
    return traces;
}

void ChartBoard::refresh()
{
    // Comparing all settings is too slow for every new step.
    std::vector<std::pair<RunId, std::int64_t>> planned;
    for (const auto& [id, entry] : m_feed.entries())
        planned.emplace_back(id, entry.curves ? entry.run.totalSteps : -1);
    if (std::exchange(m_grouped, planned) != planned) {
        m_groups = seedGroups(m_feed.runs());
        m_group->setVisible(std::set(m_groups.begin(), m_groups.end()).size() < m_groups.size());
    }
    std::vector<Figure> figures = figuresOf(traces());
    for (Figure& figure : figures) {
        figure.logScale = m_log->isChecked();
        figure.clipsOutliers = m_clip->isChecked();
    }
    // While runs are read the old charts stay, so that nothing flickers.
    if (!figures.empty() || m_feed.complete())
        m_grid->setFigures(std::move(figures));
    const QString controls = tr("Click the loss to read a step · Ctrl+wheel zooms · drag pans");
    m_key->setText(
        m_feed.entries().size() != 1
            ? controls
            : controls + "      " +
                  tr("● evaluation  ★ best  ▲ checkpoint  ◆ resume  ┊ epoch  ✕ not finite").replace(' ', QChar::Nbsp));
}

} // namespace truestep
