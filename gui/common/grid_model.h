#pragma once

#include <QAbstractTableModel>

class QTableView;

namespace truestep {

/// A read-only table whose cells are made when they are shown, so that its length costs nothing.
class GridModel : public QAbstractTableModel {
public:
    struct Content {
        QStringList titles;
        int rows = 0;
        /// For the roles that it answers.
        std::function<QVariant(int row, int column, int role)> cell;
        QStringList rowTitles{};
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// With the same titles and no fewer rows, selection and scrolling stay.
    void setContent(Content content);
    void setRows(const QStringList& titles, const QList<QStringList>& rows);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_content.rows; }
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Content m_content;
};

/// Styled as a list, with columns as wide as their first rows need, and the last one filling up.
QTableView* makeTable(QAbstractItemModel* model, const char* objectName, const QString& accessibleName);

} // namespace truestep
