#include "gui/common/grid_model.h"

#include "gui/common/widgets.h"

#include <QHeaderView>
#include <QTableView>

namespace truestep {

void GridModel::setContent(Content content)
{
    const int known = m_content.rows;
    if (content.titles != m_content.titles || content.rows < known) {
        beginResetModel();
        m_content = std::move(content);
        return endResetModel();
    }
    if (content.rows > known)
        beginInsertRows({}, known, content.rows - 1);
    m_content = std::move(content);
    if (m_content.rows > known)
        endInsertRows();
    if (known > 0 && columnCount() > 0)
        emit dataChanged(index(0, 0), index(known - 1, columnCount() - 1));
}

void GridModel::setRows(const QStringList& titles, const QList<QStringList>& rows)
{
    setContent({titles, static_cast<int>(rows.size()), [rows](int row, int column, int role) {
                    return role == Qt::DisplayRole ? rows[row].value(column) : QVariant();
                }});
}

int GridModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_content.titles.size());
}

QVariant GridModel::data(const QModelIndex& index, int role) const
{
    return index.isValid() ? m_content.cell(index.row(), index.column(), role) : QVariant();
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return (orientation == Qt::Horizontal ? m_content.titles : m_content.rowTitles).value(section);
}

QTableView* makeTable(QAbstractItemModel* model, const char* objectName, const QString& accessibleName)
{
    auto* table = new QTableView;
    table->setObjectName(objectName);
    table->setAccessibleName(accessibleName);
    styleAsList(table);
    table->setModel(model);
    table->setHorizontalScrollMode(QTableView::ScrollPerPixel);
    QHeaderView* header = table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setResizeContentsPrecision(30);
    header->setMaximumSectionSize(table->fontMetrics().horizontalAdvance('x') * 60);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    QObject::connect(model, &QAbstractItemModel::modelReset, header, [header, model] {
        if (model->columnCount() == 0 || header->sectionResizeMode(0) == QHeaderView::Fixed)
            return;
        // Among many columns, a stretched one would be squeezed to nothing.
        const bool few = model->columnCount() <= 5;
        header->setStretchLastSection(!few);
        header->setSectionResizeMode(QHeaderView::ResizeToContents);
        if (few)
            header->setSectionResizeMode(model->columnCount() - 1, QHeaderView::Stretch);
    });
    return table;
}

} // namespace truestep
