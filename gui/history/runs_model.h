#pragma once

#include "report/run_fields.h"

#include <QAbstractTableModel>
#include <QSortFilterProxyModel>

namespace truestep {

/// A row for each run, the oldest first, and a column for each chosen field. After the name comes the charts' readout.
class RunsModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(RunsModel)

public:
    /// For each run in the charts, its colour and its value at the cursor.
    using Legend = std::map<RunId, std::pair<std::int64_t, QString>>;

    static constexpr int nameColumn = 1;
    static constexpr int readoutColumn = 2;

    using QAbstractTableModel::QAbstractTableModel;

    /// Rows that stay keep their selection.
    void setRuns(const RunList& runs);
    /// Id and name always come first.
    void setKeys(const std::vector<std::string>& keys);
    std::vector<std::string> keys() const;
    /// The view must repaint itself: a signal for each row would have them all sorted again.
    void setLegend(Legend legend) { m_legend = std::move(legend); }

    const RunList& runs() const { return m_runs; }
    /// Null for the readout.
    const RunField* field(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant alignmentOf(int column) const;

    RunList m_runs;
    std::vector<RunField> m_fields{RunField("id"), RunField("name")};
    Legend m_legend;
};

/// Numbers sort as numbers, and a run that lacks the value comes last either way.
class SortedRuns : public QSortFilterProxyModel {
public:
    explicit SortedRuns(RunsModel* model);

    void setQuery(const QString& query);
    const RunRecord& run(int row) const { return *m_model->runs().at(mapToSource(index(row, 0)).row()); }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    const RunField::Value& sortValue(const RunField& field, int row) const;

    RunsModel* m_model;
    RunFilter m_filter;
    /// By row: a record, and its value for the field of `m_sortedKey`.
    mutable std::vector<std::pair<std::shared_ptr<const RunRecord>, RunField::Value>> m_values;
    mutable std::string m_sortedKey;
};

} // namespace truestep
