#include "gui/history/runs_table.h"

#include "gui/common/widgets.h"
#include "report/run_text.h"

#include <QHeaderView>
#include <QMenu>
#include <QSettings>
#include <ranges>

namespace truestep {

RunsTable::RunsTable(QSettings& preferences)
    : m_preferences(preferences), m_model(new RunsModel(this)), m_sorted(new SortedRuns(m_model))
{
    std::vector<std::string> keys = RunField::usualKeys();
    if (preferences.contains("runs/columns"))
        keys.clear();
    for (const QString& key : preferences.value("runs/columns").toStringList())
        keys.push_back(key.toStdString());
    m_model->setKeys(keys);

    setObjectName("runs");
    setAccessibleName(tr("Runs"));
    styleAsList(this);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 5 / 3);
    setHorizontalScrollMode(ScrollPerPixel);
    setTextElideMode(Qt::ElideMiddle);
    setModel(m_sorted);
    horizontalHeader()->setResizeContentsPrecision(30);
    horizontalHeader()->setMaximumSectionSize(fontMetrics().height() * 22);
    horizontalHeader()->setStretchLastSection(true);

    horizontalHeader()->setSortIndicator(
        std::clamp(preferences.value("runs/sortedBy").toInt(), 0, m_model->columnCount() - 1),
        preferences.value("runs/ascending").toBool() ? Qt::AscendingOrder : Qt::DescendingOrder);
    setSortingEnabled(true);

    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        m_preferences.setValue("runs/sortedBy", column);
        m_preferences.setValue("runs/ascending", order == Qt::AscendingOrder);
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &RunsTable::selectedRunsChanged);
}

void RunsTable::setRuns(const RunList& runs)
{
    const bool first = m_model->runs().empty();
    m_model->setRuns(runs);
    if (first)
        selectRow(0);
    fitColumns();
    emit selectedRunsChanged();
}

void RunsTable::fitColumns()
{
    // They only grow, so that the table stays still while runs train.
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const int wanted = column == RunsModel::readoutColumn
                               ? fontMetrics().height() * 6
                               : std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
        if (wanted > columnWidth(column) || columnWidth(column) == horizontalHeader()->defaultSectionSize())
            setColumnWidth(column, wanted);
    }
}

void RunsTable::setQuery(const QString& query)
{
    m_sorted->setQuery(query);
    emit selectedRunsChanged();
}

void RunsTable::setLegend(RunsModel::Legend legend)
{
    m_model->setLegend(std::move(legend));
    for (const int column : {RunsModel::nameColumn, RunsModel::readoutColumn})
        viewport()->update(columnViewportPosition(column), 0, columnWidth(column), height());
}

RunList RunsTable::selectedRuns() const
{
    std::set<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row)
            rows.insert(m_sorted->mapToSource(m_sorted->index(row, 0)).row());
    }
    RunList runs;
    for (const int row : rows)
        runs.push_back(m_model->runs()[row]);
    return runs;
}

void RunsTable::select(const std::vector<RunId>& runs)
{
    QItemSelection rows;
    for (int row = 0; row < m_sorted->rowCount(); ++row) {
        if (std::ranges::count(runs, m_sorted->run(row).id) > 0)
            rows.select(m_sorted->index(row, 0), m_sorted->index(row, 0));
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void RunsTable::offerColumns(QMenu* menu)
{
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        const std::vector<std::string> shown = m_model->keys();
        const auto offer = [&](QMenu* into, const std::string& key) {
            QAction* action =
                into->addAction(withoutMnemonics(RunField(key).title(), 60), this, [this, key] { toggleColumn(key); });
            action->setObjectName(QString::fromStdString(key));
            action->setCheckable(true);
            action->setChecked(std::ranges::count(shown, key) > 0);
        };
        for (const std::string& key : std::span(RunField::factKeys()).subspan(RunsModel::readoutColumn))
            offer(menu, key);
        menu->addSeparator();
        std::set<std::string> metrics{"eval/loss"};
        for (const auto& run : m_model->runs())
            std::ranges::copy(std::views::keys(run->latestMetrics), std::inserter(metrics, metrics.end()));
        QMenu* part = menu->addMenu(tr("Metrics"));
        for (const std::string& name : metrics)
            offer(part, name);
        for (std::optional<Setting::Group> group; const Setting& setting : settingsSchema()) {
            if (std::exchange(group, setting.group) != setting.group)
                part = menu->addMenu(translated(groupTitle(setting.group)));
            if (std::ranges::count(RunField::factKeys(), setting.key) == 0)
                offer(part, setting.key);
        }
    });
}

void RunsTable::toggleColumn(const std::string& key)
{
    std::vector<std::string> keys = m_model->keys();
    if (std::erase(keys, key) == 0)
        keys.insert(std::ranges::find(keys, "started"), key);
    sortByColumn(0, Qt::DescendingOrder);
    std::vector<RunId> selected;
    std::ranges::transform(selectedRuns(), std::back_inserter(selected), &RunRecord::id);
    m_model->setKeys(keys);
    select(selected);
    QStringList texts;
    std::ranges::transform(keys, std::back_inserter(texts), QString::fromStdString);
    m_preferences.setValue("runs/columns", texts);
    fitColumns();
}

} // namespace truestep
