#include "gui/history/compare_view.h"

#include "gui/common/theme.h"
#include "gui/common/widgets.h"
#include "jobs/scoring.h"
#include "report/comparison_text.h"
#include "report/run_text.h"

#include <QTableView>
#include <nlohmann/json.hpp>
#include <ranges>

namespace truestep {
namespace {

/// More could not be told apart, and would fill the memory.
constexpr size_t mostCompared = 200;

} // namespace

CompareView::CompareView(const Workspace& workspace)
    : m_home(workspace.home), m_feed(new RunFeed(workspace.watcher, this)),
      m_board(new ChartBoard(*m_feed, workspace.preferences, "compare")), m_differences(new GridModel(this)),
      m_verdict(makeParagraph({}, "notice")), m_remark(makeLabel({}, "secondSeries")),
      m_onFile(makeButton(tr("Compare on a file…"), "compareOnFile")), m_comparing([this] { showVerdict(); }),
      m_scoring(this, [this](const QString& text) { showToast(this, text); })
{
    setObjectName("compareTabs");
    m_verdict->setObjectName("verdict");
    m_remark->setObjectName("compareRemark");
    addTab(m_board, tr("Charts"));
    addTab(widgetOf(column({row({{m_verdict, 1}, column({m_onFile, Stretch()})}),
                            {makeTable(m_differences, "differences", tr("Differences")), 1}})),
           tr("Differences"));
    setCornerWidget(m_remark);

    connect(m_feed, &RunFeed::changed, this, [this] {
        sendLegend(m_pointed ? &m_pointed->first : nullptr,
                   m_pointed ? std::optional(m_pointed->second) : std::nullopt);
        if (m_feed->complete())
            showDifferences();
    });
    connect(m_onFile, &QPushButton::clicked, this, &CompareView::compareOnFile);
    connect(this, &QTabWidget::currentChanged, this, &CompareView::showDifferences);
    connect(&m_board->grid(), &ChartGrid::pointed, this, [this](const Figure& figure, std::optional<double> x) {
        m_pointed = x ? std::optional(std::pair(Figure{figure.curve, figure.title}, *x)) : std::nullopt;
        sendLegend(x ? &figure : nullptr, x);
    });
    connect(&m_board->grid(), &ChartGrid::stepPicked, this, [this](RunId run, std::int64_t step) {
        if (const auto entry = m_feed->entries().find(run); entry != m_feed->entries().end())
            emit stepPicked(entry->second.run, step);
    });
}

void CompareView::setRuns(const RunList& runs)
{
    m_selected = runs.size();
    std::vector<RunId> ids;
    std::ranges::transform(std::span(runs).last(std::min(runs.size(), mostCompared)), std::back_inserter(ids),
                           &RunRecord::id);
    if (!std::ranges::equal(ids, std::views::keys(m_feed->entries())))
        m_feed->follow(ids);
}

void CompareView::sendLegend(const Figure* pointed, std::optional<double> x)
{
    RunsModel::Legend legend;
    for (const Trace& trace : m_board->traces())
        legend[trace.run] = {trace.hue, pointed ? Chart::valueText(*pointed, trace, x) : QString()};
    emit legendChanged(legend);
}

void CompareView::showDifferences()
{
    const std::vector<RunRecord> runs = m_feed->runs();
    Json question = Json::array();
    for (const RunRecord& run : runs)
        question.push_back({run.id, run.settings.name, run.latest("eval/loss"), run.modelStep});
    m_onFile->setVisible(runs.size() == 2 &&
                         std::ranges::none_of(runs, [](const RunRecord& run) { return run.modelDir.empty(); }));
    m_comparing.ask(runs.size() > 1 ? jsonText(question) : "", 100,
                    [runs, home = m_home](const Progress& progress) { return comparisonLines(runs, home, progress); });
    showVerdict();
    if (currentWidget() == m_board)
        return;

    std::vector<RunField> fields{RunField("name")};
    for (const Setting* setting : differingSettings(runs))
        fields.emplace_back(setting->key);
    for (const char* key : {"eval/loss", "score"})
        fields.emplace_back(key);
    QStringList titles;
    std::ranges::transform(fields, std::back_inserter(titles), &RunField::title);
    m_differences->setContent(
        {titles, static_cast<int>(runs.size()), [runs, fields](int row, int column, int role) -> QVariant {
             if (role == Qt::DecorationRole && column == 0)
                 return swatch(Theme::current().runColor(runs[row].id - 1));
             return role == Qt::DisplayRole ? fields[column].text(runs[row]) : QVariant();
         }});
}

void CompareView::compareOnFile()
{
    const auto score = [this, runs = m_feed->runs()](const QString& path) {
        const auto work = [runs, home = m_home, files = path.toStdString()](const Progress& progress) {
            const RunLog log(home);
            for (const RunRecord& run : runs)
                scoreFiles(useWeights(log, run.id, WhichWeights::Model, progress), files, defaultSettings(), log,
                           progress);
            return Message::tr("Scored %1").arg(fs::path(files).filename().string());
        };
        m_scoring.start(work, [this] {
            m_comparing.cancel();
            m_comparing.again();
        });
    };
    FileQuestion{FileQuestion::Kind::Open, tr("Choose a labelled file"), dataFileFilters()}.ask(this, score);
}

void CompareView::showVerdict()
{
    const QStringList lines = m_comparing.value() ? *m_comparing.value() : QStringList();
    m_verdict->setText(lines.isEmpty() ? tr("Select two runs to compare them on the same evaluation rows.")
                                       : lines.join('\n'));
    const bool otherRows = lines.size() == 1 && m_feed->entries().size() > 1;
    m_remark->setText(m_selected > mostCompared ? tr("Showing the newest %1 of the selected runs").arg(mostCompared)
                      : otherRows               ? tr("Their evaluations do not compare: see Differences")
                                                : QString());
    m_remark->adjustSize();
    setCornerWidget(m_remark);
}

} // namespace truestep
