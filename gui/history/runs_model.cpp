#include "gui/history/runs_model.h"

#include "gui/style/theme.h"
#include "report/run_text.h"

#include <ranges>

namespace truestep {
namespace {

QVariant sortKey(const RunRecord& run, int column)
{
    // NaN has no order, so a missing figure sorts as the worst.
    const auto figure = [](double value, double worst) { return std::isnan(value) ? worst : value; };
    switch (column) {
    case RunsModel::Name: return QString::fromStdString(run.settings.name);
    case RunsModel::State: return RunText::state(run.state);
    case RunsModel::Model: return RunText::columns(run)[column];
    case RunsModel::Steps: return static_cast<qlonglong>(run.lastStep);
    case RunsModel::Loss: return figure(run.loss, qInf());
    case RunsModel::EvalLoss: return figure(run.evalLoss, qInf());
    case RunsModel::Accuracy: return figure(run.evalAccuracy, -1);
    default: return static_cast<qlonglong>(run.id);
    }
}

QVariant alignmentOf(int column)
{
    const bool number = column >= RunsModel::Steps && column <= RunsModel::Accuracy;
    return QVariant::fromValue(Qt::AlignVCenter | (number ? Qt::AlignRight : Qt::AlignLeft));
}

} // namespace

void RunsModel::setRuns(const std::vector<RunRecord>& runs)
{
    const auto sameRun = [](const RunRecord& a, const RunRecord& b) { return a.id == b.id; };
    if (runs.size() < m_runs.size() || !std::equal(m_runs.begin(), m_runs.end(), runs.rbegin(), sameRun)) {
        beginResetModel();
        m_runs.clear();
        endResetModel();
    }
    const int known = rowCount({});
    for (int row = 0; row < known; ++row) {
        // A run that has ended changes only by being resumed.
        const RunRecord before = std::exchange(m_runs[row], runs.rbegin()[row]);
        if (before.active() || before.state != m_runs[row].state || before.rewinds != m_runs[row].rewinds)
            emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
    }
    if (std::ssize(runs) > known) {
        beginInsertRows({}, known, static_cast<int>(runs.size()) - 1);
        m_runs.insert(m_runs.end(), runs.rbegin() + known, runs.rend());
        endInsertRows();
    }
}

int RunsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_runs.size());
}

int RunsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RunsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const RunRecord& record = run(index.row());
    switch (role) {
    case Qt::DisplayRole: return RunText::columns(record)[index.column()];
    case Qt::TextAlignmentRole: return alignmentOf(index.column());
    case Qt::ForegroundRole: return index.column() == State ? Theme::current().stateColor(record.state) : QVariant();
    case sortRole: return sortKey(record, index.column());
    default: return {};
    }
}

QVariant RunsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return RunText::columnTitles()[section];
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace truestep
