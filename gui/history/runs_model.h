#pragma once

#include "runlog/run_log.h"

#include <QAbstractTableModel>

namespace truestep {

class RunsModel : public QAbstractTableModel {
public:
    /// In the order of `RunText::columns`.
    enum Column : std::uint8_t { Id, Name, State, Model, Steps, Loss, EvalLoss, Accuracy, Started, ColumnCount };
    /// Numbers as numbers.
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// The newest first. Rows that stay keep their place, and so their selection.
    void setRuns(const std::vector<RunRecord>& runs);
    const RunRecord& run(int row) const { return m_runs.at(row); }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// The oldest first.
    std::vector<RunRecord> m_runs;
};

} // namespace truestep
