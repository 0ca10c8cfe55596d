#include "gui/history/runs_model.h"

#include "gui/common/theme.h"
#include "gui/common/widgets.h"
#include "report/run_text.h"

namespace truestep {

void RunsModel::setRuns(const RunList& runs)
{
    const auto stays = [&](int row) { return std::ranges::binary_search(runs, m_runs[row]->id, {}, &RunRecord::id); };
    for (int last = rowCount() - 1; last >= 0; --last) {
        if (stays(last))
            continue;
        int first = last;
        while (first > 0 && !stays(first - 1))
            --first;
        beginRemoveRows({}, first, last);
        m_runs.erase(m_runs.begin() + first, m_runs.begin() + last + 1);
        endRemoveRows();
        last = first;
    }
    // Ids only rise, so new runs come last.
    const int known = rowCount();
    for (int row = 0; row < known; ++row) {
        if (std::exchange(m_runs[row], runs[row]) != runs[row])
            emit dataChanged(index(row, 0), index(row, columnCount() - 1));
    }
    if (std::ssize(runs) > known) {
        beginInsertRows({}, known, static_cast<int>(runs.size()) - 1);
        m_runs = runs;
        endInsertRows();
    }
}

void RunsModel::setKeys(const std::vector<std::string>& keys)
{
    if (columnCount() > readoutColumn + 1) {
        beginRemoveColumns({}, readoutColumn + 1, columnCount() - 1);
        m_fields.erase(m_fields.begin() + readoutColumn, m_fields.end());
        endRemoveColumns();
    }
    for (const std::string& key : keys) {
        if (std::ranges::count(m_fields, key, &RunField::key) > 0)
            continue;
        beginInsertColumns({}, columnCount(), columnCount());
        m_fields.emplace_back(key);
        endInsertColumns();
    }
}

std::vector<std::string> RunsModel::keys() const
{
    std::vector<std::string> keys(m_fields.size());
    std::ranges::transform(m_fields, keys.begin(), &RunField::key);
    return keys;
}

const RunField* RunsModel::field(int column) const
{
    return column == readoutColumn ? nullptr : &m_fields.at(column - (column > readoutColumn ? 1 : 0));
}

int RunsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_runs.size());
}

int RunsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_fields.size()) + 1;
}

QVariant RunsModel::alignmentOf(int column) const
{
    return QVariant::fromValue(Qt::AlignVCenter |
                               (!field(column) || field(column)->isNumber() ? Qt::AlignRight : Qt::AlignLeft));
}

QVariant RunsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const RunRecord& run = *m_runs[index.row()];
    const RunField* shown = field(index.column());
    const auto charted = m_legend.find(run.id);
    const bool drawn = charted != m_legend.end();
    switch (role) {
    case Qt::DisplayRole: return shown ? shown->text(run) : drawn ? charted->second.second : QString();
    case Qt::TextAlignmentRole: return alignmentOf(index.column());
    case Qt::ForegroundRole:
        return shown && shown->key() == "state" ? Theme::current().stateColor(run.state) : QVariant();
    case Qt::DecorationRole:
        return index.column() == nameColumn
                   ? swatch(Theme::current().runColor(drawn ? charted->second.first : run.id - 1), drawn)
                   : QVariant();
    case Qt::ToolTipRole:
        if (shown && shown->key() == "score")
            return translated(run.headline().label);
        return index.column() == nameColumn
                   ? plainToolTip(QString::fromStdString(run.settings.name + "\n" + run.note).trimmed())
                   : QVariant();
    default: return {};
    }
}

QVariant RunsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::DisplayRole)
        return field(section) ? field(section)->title() : tr("At cursor");
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

SortedRuns::SortedRuns(RunsModel* model) : QSortFilterProxyModel(model), m_model(model)
{
    setSourceModel(model);
}

void SortedRuns::setQuery(const QString& query)
{
    m_filter = RunFilter(query);
    invalidate(); // One change of layout, where filtering alone would signal each gap.
}

bool SortedRuns::filterAcceptsRow(int row, const QModelIndex&) const
{
    return m_filter.accepts(*m_model->runs()[row]);
}

const RunField::Value& SortedRuns::sortValue(const RunField& field, int row) const
{
    if (m_sortedKey != field.key() || m_values.size() != m_model->runs().size()) {
        m_sortedKey = field.key();
        m_values.assign(m_model->runs().size(), {});
    }
    auto& [record, value] = m_values[row];
    if (record != m_model->runs()[row]) {
        record = m_model->runs()[row];
        value = field.value(*record);
        if (auto* text = std::get_if<std::string>(&value))
            *text = QString::fromStdString(*text).toCaseFolded().toStdString();
    }
    return value;
}

bool SortedRuns::lessThan(const QModelIndex& left, const QModelIndex& right) const
{
    const RunField* field = m_model->field(left.column());
    if (!field)
        return left.row() < right.row();
    const RunField::Value& first = sortValue(*field, left.row());
    const RunField::Value& second = sortValue(*field, right.row());
    const auto lacking = [](const RunField::Value& value) {
        return std::holds_alternative<double>(value) && std::isnan(std::get<double>(value));
    };
    if (lacking(first) != lacking(second))
        return lacking(sortOrder() == Qt::AscendingOrder ? second : first);
    return first < second;
}

} // namespace truestep
